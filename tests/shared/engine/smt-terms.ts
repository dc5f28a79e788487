import type { Expression } from '../../../shared/engine/expression.ts';
import { closeness, isNumber, isNumeric, optionsIn, parsed } from './oracle.ts';

// Expressions and tables in SMT-LIB, from a catalogue as it is written.

const joined = (op: string, neutral: string, terms: string[]) => {
  const rest = terms.filter((term) => term !== neutral);
  return rest.length > 1 ? `(${op} ${rest.join(' ')})` : (rest[0] ?? neutral);
};
export const and = (terms: string[]) => (terms.includes('false') ? 'false' : joined('and', 'true', terms));
export const or = (terms: string[]) => (terms.includes('true') ? 'true' : joined('or', 'false', terms));
export const not = (term: string) => ({ true: 'false', false: 'true' })[term] ?? `(not ${term})`;
export function real(value: number | string): string {
  const number = Number(`${value}`.replace(',', '.'));
  return number < 0 ? `(- ${real(-number)})` : number.toFixed(6);
}

/** A number, or per text when it is that one. It has neither when `none` or `request` holds. */
interface Term {
  number?: string;
  texts?: Map<string, string>;
  none: string;
  request: string;
}

const known = (more: Partial<Term>): Term => ({ none: 'false', request: 'false', ...more });
const valued = ({ none, request }: Term) => not(or([none, request]));
const floor = (term: string) => `(to_real (to_int ${term}))`;
const boundOf = (cell: string) => /^(?:(t\/m|<=)|vanaf|>=) ?(.*)$/.exec(cell) ?? [];

/** `steps` gives the terms of the steps, and `declare` a new constant. What defines those goes into `facts`. */
export function termsFor(product, steps, declare: (sort: string) => string, facts: string[]) {
  const named = (term: string, sort = 'Bool') => {
    if (!term.startsWith('(')) return term;
    const name = declare(sort);
    facts.push(`(= ${name} ${term})`);
    return name;
  };
  const numberOf = ({ number, texts }: Term) =>
    number ??
    [...texts].reduce((rest, [text, is]) => (isNumber(text) ? `(ite ${is} ${real(text)} ${rest})` : rest), '0.0');

  /** At most one of these holds, and gives its cell. */
  function oneOf(cells: [when: string, cell: unknown][], numeric: boolean): Term {
    const when = (test) => named(or(cells.flatMap(([is, cell]) => (test(`${cell}`) ? is : []))));
    const values = [...new Set(cells.map(([, cell]) => `${cell}`))].filter(
      (cell) => !['', '-', 'op aanvraag'].includes(cell),
    );
    const lacks = {
      none: not(when((cell) => !['', '-'].includes(cell))),
      request: when((cell) => cell === 'op aanvraag'),
    };
    if (!numeric) return { ...lacks, texts: new Map(values.map((value) => [value, when((cell) => cell === value)])) };
    const number = declare('Real');
    for (const value of values) facts.push(`(=> ${when((cell) => cell === value)} (= ${number} ${real(value)}))`);
    return { ...lacks, number };
  }

  function matches(cell: string, key: Term): string {
    if (key.texts) return or([...key.texts].flatMap(([text, is]) => (closeness(cell, text) ? is : [])));
    const [, upTo, bound] = boundOf(cell);
    if (bound) return `(${upTo ? '<=' : '>='} ${key.number} ${real(bound)})`;
    return cell === '*'
      ? 'true'
      : or(
          cell
            .split(', ')
            .filter(isNumber)
            .map((code) => `(= ${key.number} ${real(code)})`),
        );
  }

  /** Given that both match: when the first cell is closer, and when they are as close. */
  function compare(a: string, b: string, key: Term): [closer: string, level: string] {
    const [[, upA, boundA], [, upB, boundB]] = [boundOf(a), boundOf(b)];
    const [kindA, kindB] = [
      [a, boundA],
      [b, boundB],
    ].map(([cell, bound]) => (cell === '*' ? 2 : bound ? 1 : 0));
    if (kindA !== 1 || kindB !== 1) return [`${kindA < kindB}`, `${kindA === kindB}`];
    const [first, second] = [boundA, boundB].map((bound) => Number(real(bound)));
    if (!upA === !upB) return [`${upA ? first < second : first > second}`, `${first === second}`];
    const distance = (up, bound) =>
      up ? `(- ${real(bound)} ${numberOf(key)})` : `(- ${numberOf(key)} ${real(bound)})`;
    return ['<', '='].map((op) => `(${op} ${distance(upA, boundA)} ${distance(upB, boundB)})`) as [string, string];
  }

  function lookup({ headings, cells }, [column, ...keys]: Term[]): Term {
    const fits = keys.map((key, at) => {
      const distinct = [...new Set<string>(cells.map((row) => row[at]))];
      return new Map(distinct.map((cell) => [cell, named(matches(cell, key))]));
    });
    const rows = cells.map((row) => ({ row, fits: named(and(keys.map((_, at) => fits[at].get(row[at])))) }));
    const isCode = (cell: string) => /^[a-z]\w*$/i.test(cell);
    const apart = (a, b) =>
      keys.some((_, at) => isCode(a[at]) && isCode(b[at]) && a[at].toLowerCase() !== b[at].toLowerCase());
    const beats = (a, b) =>
      keys.reduceRight((later, key, at) => {
        const [closer, level] = compare(a[at], b[at], key);
        return or([closer, and([level, later])]);
      }, 'false');
    const columns = headings.map((heading, at) => (at < keys.length ? 'false' : named(matches(heading, column))));
    const found = rows.flatMap(({ row, fits }) => {
      const rivals = rows
        .filter((other) => !apart(other.row, row))
        .map((other) => and([other.fits, beats(other.row, row)]));
      const wins = named(and([fits, not(or(rivals))]));
      return columns.flatMap((picked, at) => (picked === 'false' ? [] : [[and([wins, picked]), row[at]]]));
    });
    return oneOf(found, isNumeric(found.map(([, cell]) => cell)));
  }

  function property(code: string, name: string): Term {
    const options = optionsIn(product, steps.find(code));
    const numeric = isNumeric(options.map(({ properties }) => properties[name]));
    const cells = options.map((option) => [steps.picked(code, option.code), option.properties[name]]);
    return oneOf([...cells, [not(steps.applies(code)), numeric ? 0 : 'NVT']], numeric);
  }

  function translate(node: Expression): Term {
    if (!node.args) {
      const { op, text } = node;
      if (op === 'number') return known({ number: real(text) });
      if (op === 'text') return known({ texts: new Map([[text, 'true']]) });
      if (op === 'ral') return known({ number: steps.ral(text) });
      if (op === 'val') return value(parsed(product.values.find(({ code }) => code === text).formula));
      if (op === 'attr') return property(...(text.split(', ') as [string, string]));
      if (op === 'area') {
        const height = `(ite ${steps.applies('hoogte')} ${steps.size('hoogte')} ${steps.size('uitval')})`;
        return known({ number: `(/ (* ${steps.size('breedte')} ${height}) 1000000.0)` });
      }
      if (op === 'dfd' || steps.find(text).type === '1') return known({ number: steps.size(text) });
      const picks = optionsIn(product, steps.find(text)).map(({ code }) => [code, steps.picked(text, code)]);
      return known({ texts: new Map([...picks, ['NVT', not(steps.applies(text))]]) });
    }
    const { op, args } = node;
    if (op === 'if') {
      const test = named(condition(args[0]));
      const [yes, no] = args.slice(1).map(value);
      const either = (a = 'false', b = 'false') => (a === b ? a : `(ite ${test} ${a} ${b})`);
      const all = yes.texts && [...yes.texts.keys(), ...no.texts.keys()];
      return {
        none: either(yes.none, no.none),
        request: either(yes.request, no.request),
        number: yes.number && either(yes.number, no.number),
        texts: all && new Map(all.map((text) => [text, named(either(yes.texts.get(text), no.texts.get(text)))])),
      };
    }
    const parts = args.map(value);
    const none = or(parts.map((part) => part.none));
    const request = and([not(none), or(parts.map((part) => part.request))]);
    if (op === 'lookup') {
      const cell = lookup(product.tables[node.name], parts);
      const keyed = named(not(or([none, request])));
      const texts = cell.texts && new Map([...cell.texts].map(([text, is]) => [text, and([keyed, is])]));
      return {
        ...cell,
        texts,
        none: or([none, and([keyed, cell.none])]),
        request: or([request, and([keyed, cell.request])]),
      };
    }
    const terms = parts.map(({ number }) => number);
    const [x] = terms;
    const number =
      {
        floor: floor(x),
        ceil: `(- ${floor(`(- ${x})`)})`,
        round: `(ite (< ${x} 0.0) (- ${floor(`(- 0.5 ${x})`)}) ${floor(`(+ 0.5 ${x})`)})`,
        max: terms.reduce((a, b) => `(ite (> ${a} ${b}) ${a} ${b})`),
        min: terms.reduce((a, b) => `(ite (< ${a} ${b}) ${a} ${b})`),
      }[op] ?? `(${op} ${terms.join(' ')})`;
    return { none, request, number };
  }

  const translated = new Map<string, Term>();
  function value(node: Expression): Term {
    const key = JSON.stringify(node, (name, entry) => (name === 'at' ? undefined : entry));
    if (!translated.has(key)) translated.set(key, translate(node));
    return translated.get(key);
  }

  function condition(node: Expression): string {
    const { op, args } = node;
    if (op === 'and' || op === 'or') return (op === 'and' ? and : or)(args.map(condition));
    if (op === 'not') return not(condition(args[0]));
    const [left, ...others] = args.map(value);
    const equal = ({ number, texts }: Term) =>
      number
        ? `(= ${left.number} ${number})`
        : or(
            [...texts].flatMap(([text, is]) =>
              [...left.texts].flatMap(([own, too]) => (own.toLowerCase() === text.toLowerCase() ? and([is, too]) : [])),
            ),
          );
    const holds = (right: Term) =>
      /[<>]/.test(op) ? `(${op} ${left.number} ${right.number})` : op === '!=' ? not(equal(right)) : equal(right);
    return or(others.map((right) => and([valued(left), valued(right), holds(right)])));
  }

  return {
    holds: (source: string | undefined, otherwise = 'true') => (source ? condition(parsed(source)) : otherwise),
    /** A price can be given. */
    priced(source: string): string {
      if (source === 'op aanvraag') return `${!!product.takes_requests}`;
      const term = value(parsed(source));
      return product.takes_requests ? not(term.none) : valued(term);
    },
  };
}
