import { type Expression, parseExpression } from '../../../shared/engine/expression.ts';
import { type Answer, type GridAxis, optionsOf, type PublicProduct } from '../../../shared/engine/product.ts';

// The definition of 'makeable' in SMT-LIB. It shares the parser with the engine, and nothing else.

const and = (terms: string[]) => `(and true ${terms.join(' ')})`;
const or = (terms: string[]) => `(or false ${terms.join(' ')})`;
const real = (value: number | string) => Number(value).toFixed(6);

/** A number step is an integer, 0 when it does not apply. A choice is a boolean per option. */
export function toSmt(product: PublicProduct) {
  const find = (code: string) => product.features.find((step) => step.code.toLowerCase() === code.toLowerCase());
  const name = (code: string, part = '') => `|${find(code).code}/${part}|`;
  const applies = (code: string) => (find(code) ? name(code, '?') : 'false');
  const picked = (code: string, option: Answer) => name(code, `=${option}`);
  const codesOf = (code: string) => optionsOf(product, find(code)).map((option) => option.code);

  function size(code: string): string {
    if (!find(code)) return '0.0';
    if (find(code).type === '1') return `(to_real ${name(code)})`;
    const numeric = codesOf(code).filter((option) => Number(option));
    return numeric.reduce((rest, option) => `(ite ${picked(code, option)} ${real(option)} ${rest})`, '0.0');
  }

  const isText = (node: Expression) =>
    !node.args && (node.op === 'text' || node.op === 'cfd' || (node.op === 'fd' && find(node.text).type === '2'));

  function equal(left: Expression, right: Expression): string {
    if (!isText(left)) return `(= ${term(left)} ${term(right)})`;
    if (left.args || right.op !== 'text') throw new Error('Text is only translated as a step against a literal.');
    return right.text === 'NVT' ? `(not ${applies(left.text)})` : picked(left.text, right.text);
  }

  function term(node: Expression): string {
    if (node.op === 'number') return real(node.text);
    if (node.op === 'area')
      return `(/ (* ${size('breedte')} (ite ${applies('hoogte')} ${size('hoogte')} ${size('uitval')})) 1000000.0)`;
    if (!node.args) return size(node.text);
    const [first, ...rest] = node.args;
    if (node.op === '==' || node.op === 'in') return or(rest.map((other) => equal(first, other)));
    if (node.op === '!=') return `(not ${equal(first, rest[0])})`;
    const terms = node.args.map(term);
    if (node.op === 'floor') return `(to_real (to_int ${terms[0]}))`;
    if (node.op === 'ceil') return `(- (to_real (to_int (- ${terms[0]}))))`;
    if (node.op === 'max' || node.op === 'min')
      return terms.reduce((a, b) => `(ite (${node.op === 'max' ? '>' : '<'} ${a} ${b}) ${a} ${b})`);
    return `(${node.op === 'if' ? 'ite' : node.op} ${terms.join(' ')})`;
  }
  const read = (source: string | undefined, otherwise = 'true') => (source ? term(parseExpression(source)) : otherwise);

  const declarations: string[] = [];
  const facts: string[] = [];
  for (const step of product.features) {
    const { code } = step;
    declarations.push(`(declare-const ${applies(code)} Bool)`);
    if (step.type === '1') {
      declarations.push(`(declare-const ${name(code)} Int)`);
      const min = step.min === undefined ? read(step.min_formula, '0.0') : real(step.min);
      const max = step.max === undefined ? read(step.max_formula, '999999.0') : real(step.max);
      facts.push(`(= ${applies(code)} ${read(step.filter)})`, `(>= ${name(code)} 0)`);
      facts.push(`(ite ${applies(code)} (<= ${min} ${size(code)} ${max}) (= ${name(code)} 0))`);
      continue;
    }
    const picks = codesOf(code).map((option) => picked(code, option));
    const allowed = optionsOf(product, step).map(
      ({ filter, filter_not }) => `(and ${read(filter)} (not ${read(filter_not, 'false')}))`,
    );
    declarations.push(...picks.map((pick) => `(declare-const ${pick} Bool)`));
    facts.push(`(= ${applies(code)} ${and([read(step.filter), step.required ? 'true' : or(allowed)])})`);
    facts.push(`(= ${applies(code)} ${or(picks)})`, `((_ at-most 1) ${picks.join(' ')})`);
    facts.push(...picks.map((pick, at) => `(=> ${pick} ${allowed[at]})`));
  }
  facts.push(...(product.rules ?? []).map((rule) => read(rule.require)));

  const inCell = (axis: GridAxis | undefined, at: number) =>
    axis
      ? `(and (> ${size(axis.step)} ${at ? real(axis.sizes[at - 1]) : '(- 1.0)'}) (<= ${size(axis.step)} ${real(axis.sizes[at])}))`
      : 'true';
  for (const { when, rows, columns, cells } of product.grids) {
    const priced = cells.map((row, at) =>
      and([inCell(rows, at), or([...row].flatMap((cell, column) => (cell === '1' ? inCell(columns, column) : [])))]),
    );
    facts.push(`(=> ${read(when)} ${or(priced)})`);
  }

  return {
    script: [...declarations, ...facts.map((fact) => `(assert ${fact})`)].join('\n'),
    applies,
    /** The step has this answer. */
    is(code: string, answer: Answer): string {
      if (find(code).type === '2') return picked(code, `${answer}`.replace(/:\d{4}$/, ''));
      return find(code).text ? applies(code) : `(and ${applies(code)} (= ${name(code)} ${answer}))`;
    },
    between: (code: string, from: number, to: number) => `(and ${applies(code)} (<= ${from} ${name(code)} ${to}))`,
  };
}
