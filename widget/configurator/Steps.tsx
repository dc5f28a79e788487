import { ChevronDown } from 'lucide';
import { atom } from 'nanostores';
import { type ReactElement, useState } from 'react';
import type { Offer, StepState } from '../../shared/engine/configuration.ts';
import { optionsOf, type PublicProduct } from '../../shared/engine/product.ts';
import { splitRal } from '../../shared/engine/ral.ts';
import { answerLabel } from '../../shared/engine/summary.ts';
import type { ConfiguratorState, ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { fieldStep } from '../../shared/stores/field-steps.ts';
import type { Price } from '../../shared/stores/ports.ts';
import { isExtra } from '../../shared/stores/short-route.ts';
import { useHost } from '../host.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useStore } from '../use-store.ts';
import { ChoiceStep } from './ChoiceStep.tsx';
import { StepRow } from './StepRow.tsx';
import { isStriped } from './Swatch.tsx';
import { TypedStep } from './TypedStep.tsx';
import { useRalHex } from './use-ral.ts';

interface StepsProps {
  store: ConfiguratorStore;
  state: ConfiguratorState;
  product: PublicProduct;
  onMeasure: () => void;
}

const NO_PRICE: Partial<Price> = {};
const NO_CART = atom<{ lines?: unknown[] }>({});

/** What stands above the open step: what the last action did, and the advice that holds. */
function News({ store, state: { cleared, added, steps, configuration }, product }: StepsProps): ReactElement {
  const { texts, cartElement } = useHost();
  const cart = cartElement();
  const price = useStore(store.$price);
  // Once the cart is sent or emptied, what was added to it is no news.
  const { lines } = useStore<{ lines?: unknown[] }>(store.stores.cart?.$state ?? NO_CART);
  // An estimate is of choices that the user has not made.
  const { advice = configuration?.advice, charges } = price.status === 'ready' ? price : NO_PRICE;
  return (
    <>
      {added && lines?.length !== 0 && (
        <Notice tone="success">
          <strong>{fillIn(texts.added, { product: product.title })}</strong>
          <div className="row">
            {cart && (
              <Button small onClick={() => cart.show()}>
                {texts.toCart}
              </Button>
            )}
            <Button small onClick={store.repeat}>
              {texts.again}
            </Button>
          </div>
        </Notice>
      )}
      {cleared.length > 0 && (
        <Notice tone="warning">
          {texts.cleared}
          {cleared.map(({ code, reason, cause }) => (
            <p key={code}>
              <strong>{steps.find(({ step }) => step.code === code)?.step.title ?? code}</strong>: {cause ?? reason}
            </p>
          ))}
        </Notice>
      )}
      {advice?.map((text) => (
        <Notice key={text} tone="warning">
          {text}
        </Notice>
      ))}
      {!!charges?.length && <Notice>{fillIn(texts.charged, { charges: charges.join(', ') })}</Notice>}
    </>
  );
}

function OpenStep(props: StepsProps & { row: StepState; offer: Offer }): ReactElement {
  const { store, state, product, row, offer, onMeasure } = props;
  const { step, answer } = row;
  const { measuring } = product;
  const measured = step.code === measuring?.width || step.code === measuring?.height;
  // Worth offering only when it skips a step.
  const following = state.steps.find(
    (later) => later.status === 'waiting' && later.answer === undefined && !isExtra(state.short, later),
  )?.step;
  const hurry = row.status === 'open' && following?.default !== undefined;
  const common = { store, step, answer, refusal: state.refusal };
  return (
    <div className="step-body">
      <News {...props} />
      {step.extra_information && (
        <p className="muted help">
          {step.extra_information_title && <strong>{step.extra_information_title} </strong>}
          {step.extra_information}
        </p>
      )}
      {offer.kind === 'choice' ? (
        <ChoiceStep {...common} product={product} offer={offer} hurry={hurry} />
      ) : (
        <TypedStep {...common} offer={offer} onMeasure={measured ? onMeasure : undefined} />
      )}
    </div>
  );
}

export function Steps(props: StepsProps): ReactElement {
  const { store, state, product } = props;
  const { active, short, steps, configuration } = state;
  const { texts } = useHost();
  const [more, setMore] = useState(false);
  const ralHex = useRalHex(store.stores, configuration?.chosen);

  function show(row: StepState, number = 0): ReactElement {
    const { step, status, answer, defaulted } = row;
    const shown = answer !== undefined && (status === 'answered' || !fieldStep(step.code));
    const option = optionsOf(product, step).find(({ code }) => code === answer);
    return (
      <StepRow
        key={step.code}
        step={step}
        number={number}
        status={status}
        value={shown && (answerLabel(product, step, answer) || (!number && texts.optional))}
        note={status === 'automatic' ? texts.automatic : defaulted && texts.assumed}
        hex={option?.hex ?? ralHex(splitRal(`${answer}`)[1])}
        striped={isStriped(product, step, answer)}
        onOpen={store.open}
      >
        {step.code === active?.code && <OpenStep key={state.round} {...props} row={row} offer={active.offer} />}
      </StepRow>
    );
  }

  // A step whose own filter fails is hidden; one that only has no option left stays, greyed out.
  const asked = steps.filter((row) => !isExtra(short, row) && (row.status !== 'skipped' || !row.step.filter));
  const extras = steps.filter((row) => isExtra(short, row) && row.answer !== undefined);
  const fields = extras.filter(
    ({ step }) => !step.trade_only && (configuration?.finished || step.code === active?.code),
  );
  const trade = extras.filter(({ step }) => step.trade_only);
  const within = trade.some(({ step }) => step.code === active?.code);
  const unfolded = more || within;
  return (
    <div className="steps">
      <ol part="steps">
        {asked.map((row, index) => show(row, index + 1))}
        {fields.map((row) => show(row))}
      </ol>
      {trade.length > 0 && (
        <div className="more" part="more">
          <button
            type="button"
            className="step-head"
            aria-expanded={unfolded}
            onClick={() => {
              setMore(!unfolded);
              if (within) store.open();
            }}
          >
            <span>
              <strong>{texts.moreOptions}</strong> <small>{texts.moreOptionsNote}</small>
            </span>
            <Icon icon={ChevronDown} />
          </button>
          {unfolded && <ol>{trade.map((row) => show(row))}</ol>}
        </div>
      )}
      {!active && <News {...props} />}
    </div>
  );
}
