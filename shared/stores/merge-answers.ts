import { createEngine } from '../engine/engine.ts';
import type { Answers, PublicProduct } from '../engine/product.ts';
import { Failure } from './failure.ts';

/** A line's answers under the changed ones. Those that a change makes void go; a changed one is never dropped. */
export function mergeAnswers(product: PublicProduct, answers: Answers, changed?: Answers): Answers {
  const engine = createEngine(product);
  const { chosen, cleared, finished } = engine.resolve({ ...engine.resolve(answers).chosen, ...changed });
  if (!finished && cleared[0]) throw new Failure('refused', cleared[0].reason);
  return { ...chosen, ...changed };
}
