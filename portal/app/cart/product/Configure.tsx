import { useStore } from '@nanostores/react';
import { ArrowLeft, BookmarkPlus, ReceiptEuro, Rows3 } from 'lucide';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { createEngine } from '../../../../shared/engine/engine.ts';
import { FOLLOWS_TEXT, priceFollows } from '../../../../shared/offline/marks.ts';
import { createConfigurator, type Start } from '../../../../shared/stores/configurator.ts';
import { MOUNTING } from '../../../../shared/stores/field-steps.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import '../../../../widget/module.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { navigate, setQuery } from '../../core/router.ts';
import { setTitle } from '../../core/title.ts';
import { NotFound } from '../../kit/Failure.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { texts as kitTexts } from '../../kit/texts.ts';
import { BreakdownDialog } from '../../lines/BreakdownDialog.tsx';
import { HouseDialog } from '../../lines/many/HouseDialog.tsx';
import { houseTexts } from '../../lines/many/texts.ts';
import { SaveTemplateDialog } from '../templates/SaveTemplateDialog.tsx';
import { texts as templateTexts } from '../templates/texts.ts';
import { useDestination } from './destination.ts';
import { texts } from './texts.ts';
import './product.css';

/** The configurator, with what only the portal has in its slots. */
export function Configure({ product, lineId, answers }: Pick<Start, 'product' | 'lineId' | 'answers'>): ReactElement {
  const destination = useDestination();
  const { stores, href, addText } = destination;
  const store = useMemo(
    () => createConfigurator(stores, { product, lineId, answers }),
    [stores, product, lineId, answers],
  );
  const price = useStore(store.$price);
  const follows = priceFollows(price);
  const wording = useMemo(
    () => (addText ? { add: addText, ...(follows && { onRequest: FOLLOWS_TEXT }) } : null),
    [addText, follows],
  );
  const { engine, configuration, fields, failure, editing, active } = useStore(store.$state);
  const checker = useMemo(() => engine && createEngine(engine.product), [engine]);
  const { breakdown, cents } = price;
  const [dialog, setDialog] = useState<'template' | 'breakdown' | null>(null);
  /** The list was asked for, and opens once there is a finished product to start from. */
  const [many, setMany] = useState(false);
  const close = (): void => setDialog(null);
  const title = engine?.product.title ?? texts.title;

  useEffect(() => setTitle(title), [title]);
  useEffect(() => store.$submitted.listen(() => navigate(href)), [store, href]);
  useEffect(() => {
    addEventListener('pagehide', store.flush);
    return () => {
      removeEventListener('pagehide', store.flush);
      store.flush();
    };
  }, [store]);
  useEffect(() => {
    if (!answers || !engine) return;
    // From here on the draft holds the answers that were handed in.
    store.setFields({});
    setQuery({ sjabloon: null });
  }, [store, answers, engine]);

  if (failure?.message === kitTexts.notFound) return <NotFound />;
  const chosen = configuration?.chosen ?? {};
  const complete = !!configuration?.finished && active?.code !== MOUNTING;
  return (
    <>
      <h1 className="sr-only">{title}</h1>
      {lineId && (
        <div>
          <LinkButton small icon={ArrowLeft} href={href}>
            {texts.back}
          </LinkButton>
        </div>
      )}
      {many && !complete && <Notice>{houseTexts.first}</Notice>}
      <lamel-configurator store={store} texts={wording}>
        {!editing && !complete && (
          <Button
            slot="actions"
            variant="link"
            small
            icon={Rows3}
            onClick={() => {
              setMany(!many);
              // Hands the focus back to the step.
              store.open(active?.code);
            }}
          >
            {many ? houseTexts.single : houseTexts.title}
          </Button>
        )}
        {Object.keys(chosen).length > 0 && (
          <Button slot="actions" variant="link" small icon={BookmarkPlus} onClick={() => setDialog('template')}>
            {templateTexts.saveAs}
          </Button>
        )}
        <div slot="finished" className="row product-extras">
          {!editing && complete && (
            <Button variant="link" small icon={Rows3} onClick={() => setMany(true)}>
              {houseTexts.title}
            </Button>
          )}
          {breakdown && (
            <Button variant="link" small icon={ReceiptEuro} onClick={() => setDialog('breakdown')}>
              {lineTexts.breakdown}
            </Button>
          )}
        </div>
      </lamel-configurator>
      {dialog === 'template' && engine && (
        <SaveTemplateDialog product={engine.product.slug} answers={chosen} onClose={close} />
      )}
      {dialog === 'breakdown' && breakdown && cents !== null && (
        <BreakdownDialog breakdown={breakdown} purchaseCents={cents} onClose={close} />
      )}
      {many && complete && checker && configuration && (
        <HouseDialog
          stores={stores}
          engine={checker}
          configuration={configuration}
          fields={fields}
          onClose={() => setMany(false)}
          onDone={() => {
            setMany(false);
            store.restart();
            navigate(href);
          }}
        />
      )}
    </>
  );
}
