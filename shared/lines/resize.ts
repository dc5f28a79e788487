import type { MeasureField } from '../api/closing/measuring.ts';
import type { Line } from '../api/line.ts';
import type { Engine } from '../engine/configuration.ts';
import type { Answers, PublicProduct, Step } from '../engine/product.ts';
import { takesRal } from '../engine/ral.ts';
import { refusalText } from '../engine/texts.ts';
import { texts } from './texts.ts';

/** A number, or a choice along a price grid, such as an awning's projection. */
function isSize({ grids }: PublicProduct, { code, type, text }: Step): boolean {
  return type === '1' ? !text : grids.some(({ rows, columns }) => rows.step === code || columns?.step === code);
}

function fieldOf(engine: Engine, step: Step, answers: Answers, error: string | null): MeasureField[] {
  const offer = engine.offer(answers, step.code);
  if (!offer || offer.kind === 'text') return [];
  const { code, title, unit = '' } = step;
  const options =
    offer.kind === 'choice'
      ? offer.options.flatMap(({ option, enabled }) =>
          takesRal(option) ? [] : { code: option.code, title: option.title, enabled },
        )
      : null;
  const range = offer.kind === 'number' ? { min: offer.min, max: offer.max } : null;
  return [{ code, title, unit, value: answers[code] ?? null, range, options, error }];
}

/**
 * Starts from what the customer chose. Sizes are taken as given; any other answer only where the new sizes leave its
 * step open. What was automatic is worked out again, so a higher shutter gets its larger box.
 */
export function resize(
  engine: Engine,
  signed: Line,
  given: Answers,
): { fields: MeasureField[]; answers: Answers | null } {
  const { product } = engine;
  const asked = product.features.filter((step) => isSize(product, step));
  const answers = { ...engine.resolve(signed.answers).chosen };
  const take = ({ code }: Step): void => {
    if (Object.hasOwn(given, code)) answers[code] = given[code] as Answers[string];
  };
  asked.forEach(take);
  let result = engine.resolve(answers);
  while (result.next && !asked.includes(result.next.step)) {
    const { step } = result.next;
    asked.push(step);
    if (step.text) answers[step.code] = '';
    take(step);
    result = engine.resolve(answers);
  }
  const fields = product.features
    .filter((step) => asked.includes(step))
    .flatMap((step) => {
      const refusal = result.cleared.find(({ code }) => code === step.code);
      const open = result.next?.step === step;
      const error = refusal && (open || isSize(product, step)) ? refusalText(refusal) : open ? texts.chooseAgain : null;
      return fieldOf(engine, step, answers, error);
    });
  return { fields, answers: result.finished && !fields.some(({ error }) => error) ? result.answers : null };
}
