import type { Line } from '../../../../shared/api/line.ts';
import type { MeasureField } from '../../../../shared/api/measuring.ts';
import type { Engine } from '../../../../shared/engine/configuration.ts';
import type { Answers, PublicProduct, Step } from '../../../../shared/engine/product.ts';
import { takesRal } from '../../../../shared/engine/ral.ts';
import { refusalText } from '../../../../shared/engine/texts.ts';
import { found } from '../../http/errors.ts';
import { type Pricing, priceLine } from '../../lines/price-line.ts';
import { refreshLine } from '../../lines/refresh-line.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { type Sale, signedLine } from './read-measuring.ts';
import { texts } from './texts.ts';

export interface Attempt {
  /** The order's line as it stands, and as it was signed. */
  current: Line;
  signed: Line;
  fields: MeasureField[];
  line: Line | null;
  problem: string | null;
}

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

/** The signed price plus what the new sizes cost more today, so a price rise since signing is not passed on. */
function repriced(pricing: Pricing, signed: Line, fresh: Line): Line {
  const today = refreshLine(pricing, signed, 'consumer_cents');
  const price = (basis: 'consumer_cents' | 'purchase_cents'): number =>
    (fresh[basis] ?? 0) + (today.makeable ? (signed[basis] ?? 0) - (today[basis] ?? 0) : 0);
  return { ...fresh, consumer_cents: price('consumer_cents'), purchase_cents: price('purchase_cents') };
}

export function trySizes(pricing: Pricing, sale: Sale, lineId: string, given: Answers): Attempt {
  const current = found(
    sale.lines.find(({ id }) => id === lineId),
    texts.lineGone,
  );
  const signed = signedLine(sale, current);
  const refused = (fields: MeasureField[], problem: string | null): Attempt => ({
    current,
    signed,
    fields,
    line: null,
    problem,
  });
  const engine = pricing.catalogue.products.get(current.product)?.engine;
  if (!engine) return refused([], texts.noSizes);

  const { fields, answers } = resize(engine, signed, { ...current.answers, ...given });
  if (!answers) return refused(fields, fields.some(({ error }) => error) ? null : texts.noSizes);
  const fresh = priceLine(pricing, { ...current, answers });
  if (!fresh.makeable) return refused(fields, fresh.notice);
  const line = repriced(pricing, signed, fresh);
  if (!((line.consumer_cents ?? 0) > 0 && (line.purchase_cents ?? 0) > 0)) return refused(fields, lineTexts.noPrice);
  return { current, signed, fields, line, problem: null };
}
