import { createGuide } from '../engine/guide.ts';
import type { Answers, PublicProduct } from '../engine/product.ts';
import { Failure } from './failure.ts';
import type { CartLine } from './ports.ts';
import { assumedIn, givenIn } from './short-route.ts';

/**
 * A line's answers under the changed ones. Those whose step no longer applies go, and those that were assumed are worked
 * out again; no other is ever swapped.
 */
export function mergeAnswers(
  product: PublicProduct,
  line: CartLine,
  changed?: Answers,
): Pick<CartLine, 'answers' | 'assumed'> {
  const engine = createGuide(product);
  const options = line.assumed && ({ assume: 'trade' } as const);
  const result = engine.resolve({ ...engine.resolve(givenIn(line), options).chosen, ...changed }, options);
  const { answers, chosen, cleared, steps } = result;
  const refusal = cleared.find(({ code }) => steps.find(({ step }) => step.code === code)?.status !== 'skipped');
  if (refusal) throw new Failure('refused', refusal.reason);
  return { answers: { ...answers, ...chosen, ...changed }, assumed: assumedIn(result) };
}
