import type { Refusal } from '../../engine/configuration.ts';
import { type Answers, optionsOf } from '../../engine/product.ts';
import { splitRal } from '../../engine/ral.ts';
import type { Case, Price } from '../../pricing/catalogue.ts';
import { PriceError } from '../../pricing/price.ts';
import type { Cause } from '../../text/cause.ts';
import type { CompiledProduct } from '../compile-product.ts';
import { CASE } from './texts.ts';

export const MAX_CASES = 5000;

/** What a catalogue makes of a set of answers. */
export interface Outcome {
  price: Case['price'];
  /** With the automatic and pre-selected ones. */
  answers: Answers;
  /** Why it cannot be made, in Dutch. */
  reason?: string;
  built?: Price;
}

function refused({ product }: CompiledProduct, answers: Answers, { code, reason, cause, nearest }: Refusal): Outcome {
  const title = product.features.find((step) => step.code === code)?.title;
  // The reason for a size that is out of range asks to type another.
  const why = cause ?? (nearest?.length === 1 ? CASE.beyond(Number(answers[code]), nearest[0] ?? 0) : reason);
  return { price: 'unmakeable', answers, reason: [title, why].filter(Boolean).join(': ') };
}

/** For the answers of a finished product. */
export function outcomeOf(compiled: CompiledProduct, given: Answers, formulas = false): Outcome {
  const verdict = compiled.engine.check(given);
  if (!verdict.ok) return refused(compiled, given, verdict.refusal);
  const { answers } = verdict;
  try {
    const built = compiled.price(answers, { formulas });
    return { price: built.list_cents ?? 'on_request', answers, built };
  } catch (error) {
    if (!(error instanceof PriceError)) throw error;
    return { price: 'unmakeable', answers, reason: error.message };
  }
}

/** A step or an option that does not exist is a fault of the case, or a typing error would pass for 'niet leverbaar'. */
function unknownIn({ product }: CompiledProduct, answers: Answers): Cause | undefined {
  for (const [code, answer] of Object.entries(answers)) {
    const step = product.features.find((one) => one.code === code);
    if (!step) return CASE.unknownStep(code);
    const codes = [`${answer}`, splitRal(`${answer}`)[0]];
    if (step.type === '2' && !optionsOf(product, step).some((option) => codes.includes(option.code))) {
      return CASE.unknownOption(code, `${answer}`);
    }
  }
  return undefined;
}

/** A step that is left out takes its pre-selection. */
export function runCase(compiled: CompiledProduct, given: Answers): Outcome | { cause: Cause } {
  const unknown = unknownIn(compiled, given);
  if (unknown) return { cause: unknown };
  const { answers, cleared, next } = compiled.engine.resolve(given, { defaults: true });
  if (cleared[0]) return refused(compiled, given, cleared[0]);
  return next ? { cause: CASE.unanswered(next.step.code) } : outcomeOf(compiled, answers);
}

/** Why a case does not hold; nothing when it does. */
export function failureOf({ price }: Case, result: ReturnType<typeof runCase>): Cause | undefined {
  if ('cause' in result) return result.cause;
  return result.price === price ? undefined : CASE.differs(price, result.price, result.reason);
}
