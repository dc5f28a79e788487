const CELL = /^-?\d+([.,]\d+)?$/;
/** Codes, and the names of steps and tables, may hold digits too. */
const TOKEN = /'[^']*'|"[^"]*"|\b(?:[cd]?fd|ral|val|attr)\s*\([^()]*\)|\blookup\s*\([^(),]*|(^-)?(\d*\.\d+|\d+)/gi;

/** A formula or a cell with each of its numbers replaced. They come as plain decimals, in the order of the text. */
export function mapNumbers(text: string, replace: (decimal: string, index: number) => string): string {
  if (CELL.test(text)) return replace(text.replace(',', '.'), 0);
  let index = 0;
  return text.replace(TOKEN, (token, _, digits) => (digits ? replace(token, index++) : token));
}

/** Its numbers, and what is left without them. Two with the same `form` differ in their numbers alone. */
export function numbersOf(text: string): { form: string; numbers: string[] } {
  const numbers: string[] = [];
  const form = mapNumbers(text, (decimal) => (numbers.push(decimal) ? '#' : ''));
  return { form: form.replace(/\s/g, '').toLowerCase(), numbers };
}

/** Old and new of each number that differs; none when more than numbers changed. */
export function changedNumbers(before: string, after: string): [before: number, after: number][] {
  const [was, now] = [numbersOf(before), numbersOf(after)];
  if (was.form !== now.form) return [];
  const pairs = was.numbers.map((number, at): [number, number] => [Number(number), Number(now.numbers[at])]);
  return pairs.filter(([old, next]) => old !== next);
}
