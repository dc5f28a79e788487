import { fold } from './fold.ts';

// Both sides of a search. People space and punctuate a number as they like, so it is also compared bare.

/** A phone number starts with 0 or +, and so takes the spaces in it along. */
const PHONE = /\(?(?:\+ ?|0)\d*(?:[ ()./-]{1,3}\d+)+|(?:\+|00)\d+|31\d{9}/;
const POSTCODE = /\d{4} [a-z]{2}/;
const START = '(?<![\\p{L}\\d-])';
const SPACED = new RegExp(`${START}(?:${PHONE.source}|${POSTCODE.source})(?![\\p{L}\\d])`, 'gu');

function plain(text: string): string {
  return fold(text)
    .replace(/\p{Pd}/gu, '-')
    .replace(/[‘’`]/g, "'");
}

/** `+31 (0)6-12` is `0612`, `3811 ab` is `3811ab` and `2026-0010` is `20260010`. */
function bare(number: string): string {
  return number
    .replace(/[ ()./-]/g, '')
    .replace(/^(?:(?:\+|00(?=\d{8}))(?:31|32|49)0?|31(?=\d{9}$))/, '0')
    .replace(/^\+/, '00');
}

/** A point is left alone: 1.5 is not 15. */
const isPunctuated = (word: string): boolean => /\d/.test(word) && /[\p{L}\d][/-][\p{L}\d]/u.test(word);

/** What is searched in. It starts with the folded parts in their order, so it also sorts. */
export function searchText(...parts: (string | null | undefined)[]): string {
  const texts = parts.flatMap((part) => (part ? plain(part) : []));
  const whole = texts.filter(Boolean).join(' ');
  const numbers = texts.flatMap((text) => [...(text.match(SPACED) ?? []), ...text.split(' ').filter(isPunctuated)]);
  const words = new Set(whole.split(' '));
  return [whole, ...new Set(numbers.map(bare).filter((number) => !words.has(number)))].join(' ');
}

/** What is searched for. A `searchText` matches when it holds one spelling of every term. */
export function searchTerms(typed: string): string[][] {
  const terms: string[][] = [];
  const rest = plain(typed).replace(SPACED, (number) => {
    // '2400 mm' looks like a postcode; as two words it is found either way.
    if (/[a-z]/.test(number)) return number;
    terms.push([bare(number), number]);
    return ' ';
  });
  for (const word of rest.split(' ').filter(Boolean)) terms.push(isPunctuated(word) ? [word, bare(word)] : [word]);
  return terms.map((spellings) => [...new Set(spellings)]);
}

/** For a list that is at hand: whether a row with these parts is found. */
export function searchFor(typed: string): (...parts: string[]) => boolean {
  const terms = searchTerms(typed);
  return (...parts) => {
    const text = terms.length > 0 ? searchText(...parts) : '';
    return terms.every((spellings) => spellings.some((spelling) => text.includes(spelling)));
  };
}
