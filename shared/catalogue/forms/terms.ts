import { checkExpression } from '../../engine/check-expression.ts';
import { NUMERIC } from '../../engine/exact.ts';
import type { Expression } from '../../engine/expression.ts';
import { MAX_DIGITS } from '../../engine/limits.ts';
import { readColumn } from '../../engine/link/cells.ts';
import { doubtsIn } from '../../engine/link/doubts.ts';
import { print } from '../../engine/link/print.ts';
import type { Written } from '../../engine/link/scope.ts';
import { type NamedValue, optionsOf, type Step } from '../../engine/product.ts';
import { fold } from '../../text/fold.ts';
import { findStep, tryParse } from '../expressions.ts';
import { WORDS } from './texts.ts';

// Forms write expressions and read them back. Their parts are pieces of source, in one spelling.

export const AREA = 'Pantseroppervlak';
/** Stands for what is not filled in yet. It does not parse, so it cannot be published unnoticed. */
export const BLANK = '?';

/** Something that a form can pick and an expression can read. */
export interface Term {
  source: string;
  title: string;
  kind: 'step' | 'area' | 'property' | 'value' | 'total';
  type: 'number' | 'text';
  unit?: string;
  /** What it can be, with a title each, where that is a known set. */
  values?: [value: string, title: string][];
  /** Of a property: its own name. */
  heading?: string;
}

const STAND_IN = '9'.repeat(MAX_DIGITS);
const nameOf = (heading: string): string => fold(heading.replace(/\s*[([].*[)\]]$/, '')).replace(/\.?[\s_]+/g, '_');
const distinct = (values: string[]): [string, string][] =>
  [...new Map(values.filter(Boolean).map((value) => [value.toLowerCase(), value])).values()]
    .sort((a, b) => a.localeCompare(b, 'nl', { numeric: true }))
    .map((value) => [value, value]);

function stepTerms(product: Written, step: Step): Term[] {
  const [code, title] = [`${step.code}`.toLowerCase(), step.title || step.code];
  if (step.type !== '2') return [{ source: `fd(${code})`, title, kind: 'step', type: 'number', unit: step.unit }];
  const options = optionsOf(product, step);
  const values = options.map((option): [string, string] => [option.code, option.title || option.code]);
  const own: Term[] = [
    {
      source: `cfd(${code})`,
      title,
      kind: 'step',
      type: 'text',
      values: step.filter ? [...values, ['NVT', WORDS.notApplicable]] : values,
    },
  ];
  if (options.length > 0 && options.every((option) => NUMERIC.test(option.code)) && !options.some(({ hex }) => hex)) {
    const unit = options.every((option) => Number(option.code) >= 50) ? 'mm' : undefined;
    own.push({ source: `dfd(${code})`, title: WORDS.asNumber(title), kind: 'step', type: 'number', unit, values });
  }
  const headings = [...new Set(options.flatMap(({ properties }) => Object.keys(properties ?? {})))];
  const columns = new Map(
    headings.map((name) => [name, options.map(({ properties }) => `${properties?.[name] ?? ''}`)]),
  );
  if (options.some(({ group }) => group) && !columns.has('groep'))
    columns.set(
      'groep',
      options.map(({ group = '' }) => group),
    );
  for (const [heading, cells] of columns) {
    if (/[(),'"]/.test(nameOf(heading))) continue;
    const column = readColumn(cells, true);
    own.push({
      source: `attr(${code}, ${nameOf(heading)})`,
      title: `${title} › ${heading.replaceAll('_', ' ')}`,
      kind: 'property',
      type: column.type ?? 'text',
      values: distinct(cells.filter((_, at) => column.cells[at] != null)),
      heading,
    });
  }
  return own;
}

const outcomes = (node: Expression | null): string[] =>
  node?.op === 'if' ? node.args.slice(1).flatMap(outcomes) : node?.op === 'text' ? [node.text] : [];

function valueTerms(product: Written, { code, title, unit, formula }: NamedValue, before?: number): Term[] {
  const source = `val(${`${code}`.toLowerCase()})`;
  const type = (['number', 'text'] as const).find((wanted) => !checkExpression(product, source, wanted, { before }));
  const values = type === 'text' ? distinct(outcomes(tryParse(`${formula}`))) : undefined;
  return type ? [{ source, title: title || code, kind: 'value', type, unit, values }] : [];
}

const known = new WeakMap<Written, Map<number | undefined, Term[]>>();

/** What an expression may name. `before` is the index of the step that it belongs to. */
export function termsOf(product: Written, before?: number): Term[] {
  const lists = known.get(product) ?? new Map<number | undefined, Term[]>();
  const area: Term = { source: AREA, title: WORDS.area, kind: 'area', type: 'number', unit: 'm²' };
  const terms = lists.get(before) ?? [
    ...product.features.slice(0, before).flatMap((step) => (step.text ? [] : stepTerms(product, step))),
    ...(checkExpression(product, AREA, 'number', { before }) ? [] : [area]),
    ...(product.values ?? []).flatMap((value) => valueTerms(product, value, before)),
  ];
  known.set(product, lists.set(before, terms));
  return terms;
}

export const findTerm = (terms: Term[], source: string): Term | undefined =>
  terms.find((term) => term.source === source);

/** Also parses what an unfinished form wrote. Null too for a number that reads two ways, which only a formula shows as it is. */
export function parseForm(source: string): Expression | null {
  const filled = `${source}`.replace(/'[^']*'|"[^"]*"|IN \(\)|\?/g, (found) =>
    found === BLANK ? STAND_IN : found === 'IN ()' ? "IN ('')" : found,
  );
  const root = tryParse(filled);
  return root && doubtsIn(filled, root).length === 0 ? root : null;
}

/** A tree in the spelling of the forms. */
export function sourceOf(product: Written, root: Expression): string {
  const blanked = (text = ''): string => (text === STAND_IN ? BLANK : text);
  return print(root, (node) => {
    if (node.args) {
      if (node.op !== 'lookup') return undefined;
      return `lookup(${[blanked(node.name), ...node.args.map((arg) => sourceOf(product, arg))].join(', ')})`;
    }
    const { op, text } = node;
    if (op === 'number') return blanked(text);
    if (op === 'area') return AREA;
    if (op === 'val' || op === 'ral') return `${op}(${text})`;
    if (op === 'attr') return `attr(${text.replace(/\s*,\s*([^,]+)$/, (_, name) => `, ${nameOf(name)}`)})`;
    const choice = op.endsWith('fd') && findStep(product, text)?.type === '2';
    return op === (choice ? 'fd' : 'dfd') ? `${choice ? 'cfd' : 'fd'}(${text})` : undefined;
  });
}

/** A number, or the place for one. */
export const isNumber = (source: string): boolean => /^(\?|-?\d*\.?\d+)$/.test(source);
