import { Minus, Plus } from 'lucide';
import { type ReactElement, useEffect, useId, useRef } from 'react';
import { MAX_QUANTITY, quantityError } from '../../shared/api/limits.ts';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { CartLine } from '../../shared/stores/ports.ts';
import { readQuantity } from '../../shared/stores/typed.ts';
import { Button } from '../ui/Button.tsx';
import { useStore } from '../use-store.ts';
import { useCartHost } from './use-cart-host.ts';

const DELAY_MS = 600;

export function QuantityField({
  cart,
  line: { id: lineId, quantity },
}: {
  cart: CartStore;
  line: CartLine;
}): ReactElement {
  const { texts, element, report } = useCartHost();
  const id = useId();
  const typed = useStore(cart.$typed)[lineId];
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const value = typed ? readQuantity(typed.text) : quantity;
  const wrong = quantityError(value);
  const failure = typed?.failure;
  const error = wrong ?? (failure && (failure.detail ?? failure.message));

  function flush(): void {
    clearTimeout(timer.current);
    if (cart.$typed.get()[lineId]) cart.saveQuantity(lineId, element).catch(report);
  }

  function enter(text: string, delayed?: boolean): void {
    cart.typeQuantity(lineId, text);
    clearTimeout(timer.current);
    if (delayed) timer.current = setTimeout(flush, DELAY_MS);
    else flush();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only on leaving, and `flush` reads the store
  useEffect(() => flush, []);

  const by = (step: number) => (): void =>
    enter(`${Math.min(MAX_QUANTITY, Math.max(1, (wrong ? quantity : value) + step))}`);
  return (
    <>
      <div className="stepper">
        <Button variant="ghost" small icon={Minus} label={texts.less} onClick={by(-1)} />
        <input
          inputMode="numeric"
          aria-label={texts.quantity}
          aria-invalid={!!error}
          aria-describedby={error ? id : undefined}
          value={typed?.text ?? quantity}
          onChange={(event) => enter(event.currentTarget.value, true)}
          onBlur={flush}
          onKeyDown={(event) => event.key === 'Enter' && flush()}
        />
        <Button variant="ghost" small icon={Plus} label={texts.more} onClick={by(1)} />
      </div>
      {error && (
        <p id={id} className="field-error" role="alert">
          {error}
        </p>
      )}
      {failure && (
        <Button variant="link" small onClick={() => enter(typed.text)}>
          {texts.retry}
        </Button>
      )}
    </>
  );
}
