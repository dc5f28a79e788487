import type { Answer, GridAxis } from '../../../shared/engine/product.ts';
import { optionsIn } from './oracle.ts';
import { and, not, or, real, termsFor } from './smt-terms.ts';

// The definition of 'makeable' in SMT-LIB. It shares the parser with the engine, and nothing else.

/** The RAL numbers that walks pick and random books tell apart, and one that they do not. */
const RALS = [3005, 5003, 7016, 9010];

/** A product as it is written, with its catalogue's lists and tables, and of its grids which cells exist. */
export const asWritten = (product, { lists, tables }, { grids }) => ({ ...product, lists, tables, grids });

/** A number step is an integer, 0 when it does not apply. A choice is a boolean per option. */
export function toSmt(product) {
  const find = (code: string) => product.features.find((step) => step.code.toLowerCase() === code.toLowerCase());
  const name = (code: string, part = '') => `|${find(code).code}/${part}|`;
  const applies = (code: string) => (find(code) ? name(code, '?') : 'false');
  const picked = (code: string, option: Answer) => name(code, `=${option}`);
  const codesOf = (code: string) => optionsIn(product, find(code)).map((option) => option.code);

  function size(code: string): string {
    if (!find(code)) return '0.0';
    if (find(code).type === '1') return `(to_real ${name(code)})`;
    const numeric = codesOf(code).filter((option) => Number(option));
    return numeric.reduce((rest, option) => `(ite ${picked(code, option)} ${real(option)} ${rest})`, '0.0');
  }

  const declarations: string[] = [];
  const facts: string[] = [];
  const declare = (sort: string) => `aux${declarations.push(`(declare-const aux${declarations.length + 1} ${sort})`)}`;
  const rals = new Map<string, string>();
  function ral(code: string): string {
    if (!rals.has(code)) {
      const number = declare('Real');
      const asks = or(
        optionsIn(product, find(code)).flatMap((option) => (option.asks_ral ? picked(code, option.code) : [])),
      );
      facts.push(`(ite ${asks} ${or(RALS.map((one) => `(= ${number} ${real(one)})`))} (= ${number} 0.0))`);
      rals.set(code, number);
    }
    return rals.get(code);
  }
  const { holds: read, priced } = termsFor(product, { find, applies, picked, size, ral }, declare, facts);

  for (const step of product.features) {
    const { code } = step;
    declarations.push(`(declare-const ${applies(code)} Bool)`);
    if (step.type === '1') {
      declarations.push(`(declare-const ${name(code)} Int)`);
      const within = [
        read(`dfd(${code}) >= ${step.min ?? step.min_formula ?? 0}`),
        read(`dfd(${code}) <= ${step.max ?? step.max_formula ?? 999999}`),
      ];
      facts.push(`(= ${applies(code)} ${read(step.filter)})`, `(>= ${name(code)} 0)`);
      facts.push(`(ite ${applies(code)} ${and(within)} (= ${name(code)} 0))`);
      continue;
    }
    const picks = codesOf(code).map((option) => picked(code, option));
    const allowed = optionsIn(product, step).map(
      ({ filter, filter_not }) => `(and ${read(filter)} (not ${read(filter_not, 'false')}))`,
    );
    declarations.push(...picks.map((pick) => `(declare-const ${pick} Bool)`));
    facts.push(`(= ${applies(code)} ${and([read(step.filter), step.required ? 'true' : or(allowed)])})`);
    facts.push(`(= ${applies(code)} ${or(picks)})`, `((_ at-most 1) ${picks.join(' ')})`);
    facts.push(...picks.map((pick, at) => `(=> ${pick} ${allowed[at]})`));
    facts.push(
      ...optionsIn(product, step).flatMap(({ price }, at) => (price ? or([not(picks[at]), priced(price)]) : [])),
    );
  }
  facts.push(...(product.rules ?? []).map((rule) => read(rule.require)));
  for (const { when, amount, quantity = amount } of product.price ?? []) {
    if (quantity && priced(quantity) !== 'true') facts.push(or([not(read(when)), priced(quantity)]));
  }

  const inCell = (axis: GridAxis | undefined, at: number) =>
    axis
      ? `(and (> ${size(axis.step)} ${at ? real(axis.sizes[at - 1]) : '(- 1.0)'}) (<= ${size(axis.step)} ${real(axis.sizes[at])}))`
      : 'true';
  for (const { when, rows, columns, cells } of product.grids) {
    const filled = cells.map((row, at) =>
      and([inCell(rows, at), or([...row].flatMap((cell, column) => (cell === '1' ? inCell(columns, column) : [])))]),
    );
    facts.push(`(=> ${read(when)} ${or(filled)})`);
  }

  return {
    script: [...declarations, ...facts.map((fact) => `(assert ${fact})`)].join('\n'),
    applies,
    /** The step has this answer. */
    is(code: string, answer: Answer): string {
      const [option, number] = `${answer}`.split(':');
      if (find(code).type === '2')
        return and([picked(code, option), number && rals.has(code) ? `(= ${rals.get(code)} ${real(number)})` : 'true']);
      return find(code).text ? applies(code) : `(and ${applies(code)} (= ${name(code)} ${answer}))`;
    },
    between: (code: string, from: number, to: number) => `(and ${applies(code)} (<= ${from} ${name(code)} ${to}))`,
  };
}
