import type { Engine, Refusal } from '../../../../shared/engine/configuration.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { refusalText } from '../../../../shared/engine/texts.ts';
import { texts } from './texts.ts';

/** Why a row or line cannot be made, and the step or field that is at fault. */
export interface Problem {
  code: string;
  reason: string;
}

export type Outcome = { answers: Answers; problem?: undefined } | { problem: Problem; answers?: undefined };

function explain({ product }: Engine, refusal: Refusal): Problem {
  const { code } = refusal;
  const title = product.features.find((step) => step.code === code)?.title ?? code;
  return { code, reason: `${title}: ${refusalText(refusal)}` };
}

/**
 * A finished product from `kept` with `changed` on top; what that leaves open takes its default. No answer is ever
 * swapped for another: one that does not fit is a problem. Only a kept answer to a step that no longer applies lapses.
 */
export function workOut(engine: Engine, kept: Answers, changed: Answers): Outcome {
  const { steps, cleared, next, answers, finished } = engine.resolve({ ...kept, ...changed }, { defaults: true });
  const lapses = (code: string): boolean =>
    !Object.hasOwn(changed, code) && steps.every(({ step, status }) => step.code !== code || status === 'skipped');
  const refusal = cleared.find(({ code }) => !lapses(code));
  if (refusal) return { problem: explain(engine, refusal) };
  if (finished) return { answers };
  if (next) return { problem: { code: next.step.code, reason: texts.missing(next.step.title) } };
  const verdict = engine.check(answers);
  return verdict.ok ? { answers: verdict.answers } : { problem: explain(engine, verdict.refusal) };
}
