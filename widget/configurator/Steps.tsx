import { Pencil } from 'lucide';
import type { ReactElement } from 'react';
import type { Offer, StepState } from '../../shared/engine/configuration.ts';
import { optionsOf, type PublicProduct } from '../../shared/engine/product.ts';
import { splitRal } from '../../shared/engine/ral.ts';
import { answerLabel } from '../../shared/engine/summary.ts';
import type { ConfiguratorState, ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { fieldStep } from '../../shared/stores/field-steps.ts';
import { useHost } from '../host.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { ChoiceStep } from './ChoiceStep.tsx';
import { Swatch } from './Swatch.tsx';
import { titleOf } from './step-props.ts';
import { TypedStep } from './TypedStep.tsx';
import { useRalHex } from './use-ral.ts';

interface StepsProps {
  store: ConfiguratorStore;
  state: ConfiguratorState;
  product: PublicProduct;
  onMeasure: () => void;
}

/** What stands above the open step: what the last action did. */
function News({ store, state: { cleared, added, steps }, product }: StepsProps): ReactElement {
  const { texts, cartElement } = useHost();
  const cart = cartElement();
  return (
    <>
      {added && (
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
    </>
  );
}

function OpenStep(props: StepsProps & { row: StepState; offer: Offer }): ReactElement {
  const { store, state, product, row, offer, onMeasure } = props;
  const { step, answer } = row;
  const { measuring } = product;
  const measured = step.code === measuring?.width || step.code === measuring?.height;
  // Worth offering only when it skips a step.
  const following = state.steps.find((later) => later.status === 'waiting' && later.answer === undefined)?.step;
  const hurry = row.status === 'open' && following?.default !== undefined;
  const common = { store, step, answer, refusal: state.refusal };
  return (
    <div className="step-body stack">
      <News {...props} />
      {step.extra_information && (
        <p className="muted help">
          {step.extra_information_title && <strong>{step.extra_information_title} </strong>}
          {step.extra_information}
        </p>
      )}
      {offer.kind === 'choice' ? (
        <ChoiceStep {...common} offer={offer} hurry={hurry} />
      ) : (
        <TypedStep {...common} offer={offer} onMeasure={measured ? onMeasure : undefined} />
      )}
    </div>
  );
}

export function Steps(props: StepsProps): ReactElement {
  const { store, state, product } = props;
  const { texts } = useHost();
  const { active } = state;
  const ralHex = useRalHex(store.stores, state.configuration?.chosen);
  // A step whose own filter fails is hidden; one that only has no option left stays, greyed out.
  const rows = state.steps.filter(({ status, step }) => status !== 'skipped' || !step.filter);
  return (
    <div className="steps">
      <ol part="steps">
        {rows.map((row, index) => {
          const { step, status, answer } = row;
          const open = step.code === active?.code;
          const done = !open && (status === 'answered' || status === 'automatic');
          const head = (
            <>
              <span className="step-number">{index + 1}</span>
              <span className="row">
                <span className="step-title">{titleOf(step, texts)}</span>
                {!open && (
                  <span className="step-value">
                    <Swatch
                      hex={
                        optionsOf(product, step).find(({ code }) => code === answer)?.hex ??
                        ralHex(splitRal(`${answer}`)[1])
                      }
                    />
                    {status === 'skipped'
                      ? texts.notApplicable
                      : answer !== undefined && (done || !fieldStep(step.code)) && answerLabel(product, step, answer)}
                    {status === 'automatic' && <span className="muted small"> · {texts.automatic}</span>}
                  </span>
                )}
              </span>
            </>
          );
          return (
            <li
              key={step.code}
              className={classes('step', open ? 'open' : done ? 'done' : 'later')}
              part="step"
              aria-current={open && 'step'}
            >
              {!open && (status === 'answered' || status === 'open') ? (
                <button type="button" className="step-head" title={texts.change} onClick={() => store.open(step.code)}>
                  {head}
                  <Icon icon={Pencil} size={14} />
                </button>
              ) : (
                <div className="step-head">{head}</div>
              )}
              {open && <OpenStep key={state.round} {...props} row={row} offer={active.offer} />}
            </li>
          );
        })}
      </ol>
      {!active && <News {...props} />}
    </div>
  );
}
