import type { Expression } from '../../engine/expression.ts';
import { quote } from '../../engine/link/print.ts';
import type { Written } from '../../engine/link/scope.ts';
import { formulaInWords } from '../formula-words.ts';
import { isLookup, isOperand, operandInWords, readLookup } from './lookups.ts';
import { findTerm, isNumber, parseForm, sourceOf, type Term, termsOf } from './terms.ts';
import { TEST_WORDS, WORDS } from './texts.ts';
import { DELIVERED } from './totals.ts';

// The conditions that a form can show as rows, to and from their text.

export const COMPARISONS = ['>=', '<=', '>', '<', '==', '!='] as const;

/** `subject` is a term, or with codes also a table's cell. */
export type Clause =
  | { subject: string; test: 'in' | 'out'; codes: string[] }
  | { subject: string; test: (typeof COMPARISONS)[number]; operand: string };

export interface Conditions {
  join: 'AND' | 'OR';
  clauses: Clause[];
}

function readClause(product: Written, terms: Term[], node: Expression): Clause | null {
  if (node.op === 'not') {
    const inner = readClause(product, terms, node.args[0]);
    return inner?.test === 'in' ? { ...inner, test: 'out' } : null;
  }
  if (!node.args) return node.text === DELIVERED.source ? { subject: node.text, test: 'in', codes: [node.text] } : null;
  const [left, ...rest] = node.args;
  const subject = sourceOf(product, left);
  const type = findTerm(terms, subject)?.type;
  if (type === 'text' || readLookup(product, terms, subject)) {
    const codes = rest.flatMap((value) => (value.op === 'text' ? value.text : []));
    if (!['==', '!=', 'in'].includes(node.op) || codes.length < rest.length) return null;
    return { subject, test: node.op === '!=' ? 'out' : 'in', codes: codes.filter(Boolean) };
  }
  const test = COMPARISONS.find((comparison) => comparison === node.op);
  const operand = rest[0] ? sourceOf(product, rest[0]) : '';
  return type && test && isOperand(product, terms, operand) ? { subject, test, operand } : null;
}

function readTree(product: Written, terms: Term[], root: Expression): Conditions | null {
  const nodes = root.op === 'and' || root.op === 'or' ? root.args : [root];
  const clauses = nodes.flatMap((node) => readClause(product, terms, node) ?? []);
  return clauses.length === nodes.length ? { join: root.op === 'or' ? 'OR' : 'AND', clauses } : null;
}

/** Null for an expression that only a formula can say. */
export function readConditions(product: Written, source: string, terms = termsOf(product)): Conditions | null {
  if (`${source}`.trim() === '') return { join: 'AND', clauses: [] };
  const root = parseForm(source);
  return root && readTree(product, terms, root);
}

/** An unfinished clause gives a faulty expression, so that it cannot be published unnoticed. */
function writeClause(clause: Clause): string {
  const { subject, test } = clause;
  if ('operand' in clause) return `${subject} ${test} ${clause.operand}`;
  const not = test === 'out' ? 'NOT ' : '';
  if (subject === DELIVERED.source) return not + subject;
  const codes = clause.codes.map(quote).join(', ');
  return clause.codes.length === 1 ? `${subject} ${not ? '!=' : '=='} ${codes}` : `${not}${subject} IN (${codes})`;
}

export function writeConditions({ join, clauses }: Conditions): string {
  return clauses.map(writeClause).join(` ${join} `);
}

/** A rule as 'if this, then that must hold'. Without `when` it always must. */
export interface Implication {
  when: string;
  must: string;
}

export function readImplication(product: Written, source: string): Implication {
  const unfinished = /^NOT \((.+)\) OR \(\)$/.exec(source)?.[1];
  if (unfinished) return { when: unfinished, must: '' };
  const [root, terms] = [parseForm(source), termsOf(product)];
  const [first, second, more] = root?.op === 'or' ? root.args : [];
  // A cell without a value is neither equal nor unequal, so only a step's test turns round.
  const turns = first?.op === '!=' && first.args[0].op.endsWith('fd');
  const negated = turns ? { ...first, op: '==' as const } : first?.op === 'not' ? first.args[0] : null;
  const when = negated && readTree(product, terms, negated);
  const must = second && !more ? readTree(product, terms, second) : null;
  return when && must ? { when: writeConditions(when), must: writeConditions(must) } : { when: '', must: source };
}

export function writeImplication({ when, must }: Implication): string {
  return when.trim() ? `NOT (${when}) OR (${must})` : must;
}

/** In plain Dutch where the rows can say it, and else as a spreadsheet would. */
export function inWords(product: Written, source: string, terms = termsOf(product)): string {
  const conditions = readConditions(product, source, terms);
  const words = conditions?.clauses.map((clause) => {
    const term = findTerm(terms, clause.subject);
    const subject = isLookup(clause.subject) ? WORDS.cell(operandInWords(product, terms, clause.subject)) : term?.title;
    const value =
      'codes' in clause
        ? clause.codes.map((code) => term?.values?.find(([value]) => value === code)?.[1] ?? code).join(' / ')
        : `${operandInWords(product, terms, clause.operand)} ${(isNumber(clause.operand) && term?.unit) || ''}`;
    return `${subject} ${TEST_WORDS[clause.test]} ${value}`.trim();
  });
  return words?.join(conditions?.join === 'OR' ? WORDS.or : WORDS.and) ?? formulaInWords(source);
}
