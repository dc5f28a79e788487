import { useStore } from '@nanostores/react';
import { Replace, Trash2 } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { Slot } from '../kit/Slot.tsx';
import '../../../widget/module.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { preloadSlot } from '../core/extensions.ts';
import { navigate } from '../core/router.ts';
import { confirm } from '../kit/confirm.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useAction } from '../kit/useAction.ts';
import { ChangeManyDialog } from '../lines/many/ChangeManyDialog.tsx';
import { changeTexts } from '../lines/many/texts.ts';
import { LineRemark } from './LineRemark.tsx';
import { portalStores } from './stores.ts';
import { texts } from './texts.ts';
import './cart.css';

declare module '../core/extensions.ts' {
  interface Slots {
    'cart.checkout': object;
  }
}

const { cart } = portalStores;
const ELEMENT_TEXTS = { empty: texts.empty };

export default function CartPage(): ReactElement {
  const { lines } = useStore(cart.$state);
  const [changing, setChanging] = useState(false);
  const clear = useAction(async () => (await confirm({ text: texts.clearQuestion, danger: true })) && cart.clear());
  useEffect(() => preloadSlot('cart.checkout'), []);
  useEffect(() => void cart.refresh(), []);

  return (
    <>
      <PageHeader title={texts.cart}>
        {lines.filter((line) => !line.part).length > 1 && (
          <Button icon={Replace} onClick={() => setChanging(true)}>
            {changeTexts.title}
          </Button>
        )}
        {lines.length > 0 && (
          <Button className="cart-clear" variant="ghost" icon={Trash2} busy={clear.busy} onClick={() => clear.run()}>
            <span className="top-label">{texts.clear}</span>
          </Button>
        )}
      </PageHeader>
      <lamel-cart
        stores={portalStores}
        texts={ELEMENT_TEXTS}
        onlamel-browse={(event) => {
          event.preventDefault();
          navigate('/');
        }}
      >
        {lines.map((line) => line.makeable && <LineRemark key={line.id} line={line} />)}
        <div slot="checkout">
          <Slot name="cart.checkout" props={{}} />
        </div>
      </lamel-cart>
      {changing && <ChangeManyDialog stores={portalStores} onClose={() => setChanging(false)} />}
    </>
  );
}
