import { type Expression, ExpressionError, parseExpression } from '../engine/expression.ts';
import { MAX_DIGITS } from '../engine/limits.ts';
import { optionsOf, type ProductRules, type Step } from '../engine/product.ts';

// The expressions that a form can show as rows, to and from their text.

type Steps = Pick<ProductRules, 'features' | 'option_lists'>;

export const AREA = 'Pantseroppervlak';
export const COMPARISONS = ['>=', '<=', '>', '<', '==', '!='] as const;

/** `subject` is a step's code, or `AREA`. A number is written with a point. */
export type Clause =
  | { subject: string; test: 'in' | 'out'; codes: string[] }
  | { subject: string; test: (typeof COMPARISONS)[number]; number: string };

export interface Conditions {
  join: 'AND' | 'OR';
  clauses: Clause[];
}

export function tryParse(source: string): Expression | null {
  try {
    return parseExpression(source);
  } catch (error) {
    if (error instanceof ExpressionError) return null;
    throw error;
  }
}

/** Stands in for a number that has not been typed yet. */
const BLANK = '9'.repeat(MAX_DIGITS);

/** Also parses what `writeClause` makes of an unfinished row. */
function parseRows(source: string): Expression | null {
  return tryParse(source.replaceAll('IN ()', "IN ('')").replace(/(?<=[<>=] )\?/g, BLANK));
}

export function findStep({ features }: Steps, code: string): Step | undefined {
  return features.find((step) => String(step.code).toLowerCase() === code.toLowerCase());
}

function readClause(product: Steps, node: Expression): Clause | null {
  if (node.op === 'not') {
    const inner = readClause(product, node.args[0]);
    return inner?.test === 'in' ? { ...inner, test: 'out' } : null;
  }
  const [left, ...rest] = node.args ?? [];
  const values = rest.flatMap((value) => (value.args ? [] : value));
  if (!left || left.args || values.length !== rest.length) return null;
  const step = left.op.endsWith('fd') ? findStep(product, left.text) : undefined;
  if (step?.type === '2') {
    if (left.op === 'dfd' || !['==', '!=', 'in'].includes(node.op) || values.some(({ op }) => op !== 'text'))
      return null;
    return {
      subject: step.code,
      test: node.op === '!=' ? 'out' : 'in',
      codes: values.flatMap(({ text }) => text || []),
    };
  }
  const test = COMPARISONS.find((comparison) => comparison === node.op);
  const subject = left.op === 'area' ? AREA : left.op !== 'cfd' && step?.code;
  return test && subject && values[0]?.op === 'number'
    ? { subject, test, number: values[0].text.replace(BLANK, '') }
    : null;
}

function readTree(product: Steps, root: Expression): Conditions | null {
  const nodes = root.op === 'and' || root.op === 'or' ? root.args : [root];
  const clauses = nodes.flatMap((node) => readClause(product, node) ?? []);
  return clauses.length === nodes.length ? { join: root.op === 'or' ? 'OR' : 'AND', clauses } : null;
}

/** Null for an expression that only a formula can say. */
export function readConditions(product: Steps, source: string): Conditions | null {
  if (source.trim() === '') return { join: 'AND', clauses: [] };
  const root = parseRows(source);
  return root && readTree(product, root);
}

export const literal = (code: string): string => (code.includes("'") ? `"${code}"` : `'${code}'`);

/** An unfinished clause gives a faulty expression, so that it cannot be published unnoticed. */
function writeClause(clause: Clause): string {
  const { subject, test } = clause;
  if ('number' in clause) {
    return `${subject === AREA ? AREA : `fd(${subject})`} ${test} ${/^\d+(\.\d+)?$/.test(clause.number) ? clause.number : '?'}`;
  }
  const codes = clause.codes.map(literal).join(', ');
  if (clause.codes.length === 1) return `cfd(${subject}) ${test === 'in' ? '==' : '!='} ${codes}`;
  return `${test === 'out' ? 'NOT ' : ''}cfd(${subject}) IN (${codes})`;
}

export function writeConditions({ join, clauses }: Conditions): string {
  return clauses.map(writeClause).join(` ${join} `);
}

/** A rule as 'if this, then that must hold'. Without `when` it always must. */
export interface Implication {
  when: string;
  must: string;
}

export function readImplication(product: Steps, source: string): Implication {
  const unfinished = /^NOT \((.+)\) OR \(\)$/.exec(source)?.[1];
  if (unfinished) return { when: unfinished, must: '' };
  const root = parseRows(source);
  const [first, second, more] = root?.op === 'or' ? root.args : [];
  const negated = first?.op === '!=' ? { ...first, op: '==' as const } : first?.op === 'not' ? first.args[0] : null;
  const when = negated && readTree(product, negated);
  const must = second && !more ? readTree(product, second) : null;
  return when && must ? { when: writeConditions(when), must: writeConditions(must) } : { when: '', must: source };
}

export function writeImplication({ when, must }: Implication): string {
  return when.trim() ? `NOT (${when}) OR (${must})` : must;
}

export const TEST_WORDS = {
  in: 'is',
  out: 'is niet',
  '>=': 'is minstens',
  '<=': 'is hoogstens',
  '>': 'is meer dan',
  '<': 'is minder dan',
  '==': 'is precies',
  '!=': 'is niet',
};

/** In plain Dutch where the rows can say it, and else as it is written. */
export function inWords(product: Steps, source: string): string {
  const conditions = readConditions(product, source);
  const words = conditions?.clauses.map((clause) => {
    const step = findStep(product, clause.subject);
    const titleOf = (code: string): string =>
      (step && optionsOf(product, step).find((one) => one.code === code)?.title) || code;
    const value =
      'codes' in clause
        ? clause.codes.map(titleOf).join(' / ')
        : `${clause.number.replace('.', ',')} ${step ? (step.unit ?? '') : 'm²'}`;
    return `${step ? step.title || step.code : 'Oppervlakte'} ${TEST_WORDS[clause.test]} ${value}`.trim();
  });
  return words?.join(conditions?.join === 'OR' ? ' of ' : ' en ') ?? source;
}
