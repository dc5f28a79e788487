import type { Engine } from '../../../../shared/engine/configuration.ts';
import type { Answers, Step } from '../../../../shared/engine/product.ts';
import { readAnswer } from '../../../../shared/engine/read-answer.ts';
import { type Outcome, workOut } from './work-out.ts';

export interface Wish {
  code: string;
  /** An option's code, with its RAL number if it takes one, or a size as typed. */
  value: string;
  /** Also changes the other colours that are the same as this one now. */
  sameColour: boolean;
}

export const isColour = ({ code, type }: Step): boolean => type === '2' && /^kleur/i.test(code);

/** A line's answers with one of them changed. Its automatic answers are worked out again. */
export function changeLine(engine: Engine, answers: Answers, { code, value, sameColour }: Wish): Outcome {
  const { product } = engine;
  const step = product.features.find((candidate) => candidate.code === code);
  if (!step) return { answers };
  const read = readAnswer(product, step, value);
  if (read.value === undefined) return { problem: { code, reason: read.error } };

  const { chosen, cleared } = engine.resolve(answers);
  // What a newer catalogue refuses stays in, so that it is named instead of replaced by a default.
  const refused = Object.entries(answers).filter(([other]) => cleared.some((refusal) => refusal.code === other));
  let followers = product.features
    .filter((other) => sameColour && isColour(step) && isColour(other) && answers[other.code] === answers[code])
    .flatMap((other) => {
      const answer = readAnswer(product, other, value).value;
      return answer === undefined ? [] : [[other.code, answer] as const];
    });
  for (;;) {
    const outcome = workOut(
      engine,
      { ...chosen, ...Object.fromEntries([...refused, ...followers]) },
      { [code]: read.value },
    );
    // A part that does not come in this colour keeps its own.
    const fitting = followers.filter(([other]) => other !== outcome.problem?.code);
    if (fitting.length === followers.length) return outcome;
    followers = fitting;
  }
}
