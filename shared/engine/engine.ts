import { NVT } from './conditions.ts';
import type { Engine, Verdict } from './configuration.ts';
import { answerIn, createGuide } from './guide.ts';
import { parserFor } from './parser.ts';
import type { Answers, PublicProduct } from './product.ts';
import { TEXTS } from './texts.ts';

/** The product must come from a checked catalogue. Keep the engine: it remembers its last path, which makes the next call cheap. */
export function createEngine(product: PublicProduct): Engine {
  const { model, encoded, rals, makeable, ...guide } = createGuide(product, parserFor(product));

  /** The answers, if they are a makeable product as they stand. */
  function complete(given: Answers): Answers | undefined {
    const answers: Answers = {};
    const values = model.box.low.slice();
    let count = 0;
    for (const variable of model.variables.slice(0, rals.length)) {
      const { code } = variable.step;
      const answer = answerIn(given, code);
      const entry = answer === undefined ? undefined : encoded(variable, answer);
      if (typeof entry === 'string' || (!entry && model.box.low[variable.index] !== NVT)) return undefined;
      values[variable.index] = entry?.[0] ?? NVT;
      const ral = rals[variable.index];
      if (ral) values[ral.index] = entry?.[2] ?? NVT;
      if (entry) {
        answers[code] = entry[1];
        count++;
      }
    }
    return count === Object.keys(given).length && makeable(values) ? answers : undefined;
  }

  function check(given: Answers): Verdict {
    const answers = complete(given);
    if (answers) return { ok: true, answers };
    const { cleared, next, finished, answers: all } = guide.resolve(given);
    const step = next?.step;
    if (finished && !cleared[0]) return { ok: true, answers: all };
    // Optional text may be left out.
    if (step?.text && !step.required && !cleared[0]) return check({ ...given, [step.code]: '' });
    const reason = step ? TEXTS.missing(step.title) : TEXTS.notWith([]);
    return { ok: false, refusal: cleared[0] ?? { code: step?.code ?? '', reason } };
  }

  return { ...guide, check };
}
