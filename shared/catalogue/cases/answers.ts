import type { Answers, ProductRules } from '../../engine/product.ts';
import { readAnswer } from '../../engine/read-answer.ts';
import type { Case } from '../../pricing/catalogue.ts';
import type { Cause } from '../../text/cause.ts';
import { findStep } from '../expressions.ts';
import { CASE } from './texts.ts';

/** These look like steps and are fields of a line. */
export const LINE_FIELDS = /^(referentie|aantal)$/i;

const QUOTED = '"(?:[^"]|"")*"';

/** `breedte=1200 merk="Van Dijk"`, which `readAnswers` reads back as the same. */
export function writeAnswers(answers: Answers): string {
  const written = (answer: string): string =>
    /[\s=,;|"']/.test(answer) ? `"${answer.replaceAll('"', '""')}"` : answer;
  return Object.entries(answers)
    .map(([code, answer]) => `${code}=${written(`${answer}`)}`)
    .join(' ');
}

/** The same for the same product and answers, in whatever order they stand. */
export function caseKey({ product, answers }: Pick<Case, 'product' | 'answers'>): string {
  const sorted = Object.entries(answers).sort(([a], [b]) => (a < b ? -1 : 1));
  return `${product} ${writeAnswers(Object.fromEntries(sorted))}`;
}

/** An answer runs up to the next code, so it may hold spaces; so may the code of a step. */
function pairsIn({ features }: ProductRules, text: string): [code: string, answer: string][] | Cause {
  const spaced = features.flatMap(({ code }) => (/[ ,;|]/.test(code) ? code.replace(/[^\w ]/g, '\\$&') : []));
  const code = [...spaced, '[^ =,;|]{1,100}'].join('|');
  const pair = new RegExp(`[ ,;|]?(${code}) ?=( ?${QUOTED}[ ,;|]{0,3}?|.*?)(?=[ ,;|](?:${code}) ?=|$)`, 'giy');
  const pairs = [...text.matchAll(pair)].map(([, name = '', value = '']): [string, string] => {
    const bare = value.replace(/[ ,;|]{1,3}$/, '').trim();
    return [name, /^(".*"|'.*')$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare];
  });
  return pairs.length > 0 || text === '' ? pairs : CASE.noPair(text);
}

/** `code=answer …` as people type it, in the order and the spelling of the product. */
export function readAnswers(product: ProductRules, text: string): { answers: Answers } | { cause: Cause } {
  const pairs = pairsIn(product, text.replace(/[“”„]/g, '"').replace(/\s+/g, ' ').trim());
  if (!Array.isArray(pairs)) return { cause: pairs };
  const given = new Map<string, Answers[string]>();
  for (const [code, typed] of pairs) {
    const step = findStep(product, code);
    if (!step && LINE_FIELDS.test(code)) continue;
    if (!step) return { cause: CASE.unknownStep(code) };
    if (given.has(step.code)) return { cause: CASE.answeredTwice(step.code) };
    const read = readAnswer(product, step, typed);
    if (read.error !== undefined) return { cause: CASE.unreadable(step.code, typed, read.error) };
    given.set(step.code, read.value);
  }
  const ordered = product.features.flatMap(({ code }) => (given.has(code) ? [[code, given.get(code)]] : []));
  return { answers: Object.fromEntries(ordered) };
}
