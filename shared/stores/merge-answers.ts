import { createGuide } from '../engine/guide.ts';
import type { Answers, PublicProduct } from '../engine/product.ts';
import { Failure } from './failure.ts';

/** A line's answers under the changed ones. Those whose step no longer applies go; none is ever swapped for another. */
export function mergeAnswers(product: PublicProduct, answers: Answers, changed?: Answers): Answers {
  const engine = createGuide(product);
  const { chosen, cleared, steps } = engine.resolve({ ...engine.resolve(answers).chosen, ...changed });
  const refusal = cleared.find(({ code }) => steps.find(({ step }) => step.code === code)?.status !== 'skipped');
  if (refusal) throw new Failure('refused', refusal.reason);
  return { ...chosen, ...changed };
}
