import type { Expression, Leaf } from '../engine/expression.ts';
import { quote } from '../engine/link/print.ts';
import type { Step, StepOption } from '../engine/product.ts';
import type { Product } from '../pricing/catalogue.ts';
import { fold } from '../text/fold.ts';
import { mapExpressions, mapTexts, tryParse } from './expressions.ts';
import type { Path } from './fault.ts';
import { STEP_IN_LABEL } from './materials.ts';

// Renaming something in a product renames it wherever the product refers to it.

const STEP_IN_EXPRESSION = /(?<=\b(?:[cd]?fd|ral)\s{0,9}\()[^()]*(?=\))|(?<=\battr\s{0,9}\()[^(),]*(?=,)/gi;

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);
}

/** A copy with one value replaced. Undefined removes its key. */
export function withValue<T>(root: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const next = withValue(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), next) as T;
  return Object.fromEntries(Object.entries({ ...root, [key]: next }).filter(([, entry]) => entry !== undefined)) as T;
}

export function renameStep(product: Product, index: number, code: string): Product {
  const old = product.features[index]?.code.toLowerCase();
  const rename = (text: string): string => (text.replace(/['"]/g, '').trim().toLowerCase() === old ? code : text);
  const next = mapExpressions(product, (source) => source.replace(STEP_IN_EXPRESSION, rename));
  const { drawing, measuring, price, materials } = next;
  const inMaterial = (text: string, key: unknown): string => {
    if (key === 'label') return text.replace(STEP_IN_LABEL, (_, name) => `{${rename(name)}}`);
    return key === 'colour' ? rename(text) : text;
  };
  return {
    ...withValue(next, ['features', index, 'code'], code),
    price: mapTexts(price, (text, key) => (key === 'rows' || key === 'columns' ? rename(text) : text)),
    ...(materials && { materials: mapTexts(materials, inMaterial) }),
    ...(measuring && { measuring: mapTexts(measuring, rename) }),
    ...(drawing && {
      drawing: mapTexts(drawing, (text, key) => (['kind', 'viewpoint', 'options'].includes(key) ? text : rename(text))),
    }),
  };
}

/** The texts that one of these steps is compared with. */
function comparedWith(node: Expression, steps: string[]): Leaf[] {
  if (!node.args) return [];
  const leaves = ['==', '!=', 'in'].includes(node.op) ? node.args.flatMap((arg) => (arg.args ? [] : arg)) : [];
  const names = leaves.some(({ op, text }) => op.endsWith('fd') && steps.includes(text));
  return [
    ...leaves.filter(({ op }) => names && op === 'text'),
    ...node.args.flatMap((arg) => comparedWith(arg, steps)),
  ];
}

/** `list` is the path of a step's own options, or of a shared list. */
export function renameOption(product: Product, list: Path, index: number, code: string): Product {
  const old = (valueAt(product, [...list, index]) as StepOption).code;
  const offers = (step: Step, at: number): boolean => (list[0] === 'features' ? at : step.options) === list[1];
  const steps = product.features.filter(offers).map((step) => step.code.toLowerCase());
  let next = mapExpressions(product, (source) => {
    const root = tryParse(source);
    return (root ? comparedWith(root, steps) : [])
      .filter(({ text }) => text === old)
      .sort((a, b) => b.at - a.at)
      .reduce((text, { at }) => text.slice(0, at) + quote(code) + text.slice(at + old.length + 2), source);
  });
  for (const [at, step] of product.features.entries()) {
    if (offers(step, at) && step.default === old) next = withValue(next, ['features', at, 'default'], code);
  }
  for (const [name, { step, options = [] }] of Object.entries(product.drawing?.traits ?? {})) {
    if (!steps.includes(step.toLowerCase())) continue;
    next = withValue(
      next,
      ['drawing', 'traits', name, 'options'],
      options.map((one) => (one === old ? code : one)),
    );
  }
  return withValue(next, [...list, index, 'code'], code);
}

export function renameValue(product: Product, index: number, code: string): Product {
  const old = product.values?.[index]?.code.toLowerCase();
  const rename = (text: string): string => (text.replace(/['"]/g, '').trim().toLowerCase() === old ? code : text);
  const next = mapExpressions(product, (source) => source.replace(/(?<=\bval\s{0,9}\()[^()]*(?=\))/gi, rename));
  return withValue(next, ['values', index, 'code'], code);
}

export function renameList(product: Product, old: string, name: string): Product {
  const lists = Object.entries(product.option_lists ?? {}).map(([key, list]) => [key === old ? name : key, list]);
  return {
    ...product,
    option_lists: Object.fromEntries(lists),
    features: product.features.map((step) => (step.options === old ? { ...step, options: name } : step)),
  };
}

/** Rules can share a label. A percentage of that label goes on counting the renamed one. */
export function renamePriceRule(product: Product, index: number, label: string): Product {
  const old = product.price[index]?.label ?? '';
  const price = product.price.map((rule, at) => {
    if (at === index) return { ...rule, label };
    if (at < index || !('of' in rule) || !rule.of.includes(old)) return rule;
    const shared = product.price.slice(0, at).some((other, place) => place !== index && other.label === old);
    return { ...rule, of: [...new Set(rule.of.flatMap((one) => (one !== old ? one : shared ? [old, label] : label)))] };
  });
  return { ...product, price };
}

/** A code made from a name, and unlike the taken ones: 'Kleur kast' gives `kleur_kast`, and '2500 mm' gives `2500`. */
export function codeFor(name: string, taken: string[], separator = '_'): string {
  const words = fold(name)
    .replace(/^(\d+) ?mm$/, '$1')
    .match(/[a-z0-9]+/g) ?? ['x'];
  const stem = words.join(separator).slice(0, 40);
  const used = new Set(taken.map((code) => String(code).toLowerCase()));
  let code = stem;
  for (let number = 2; used.has(code); number++) code = `${stem}${separator}${number}`;
  return code;
}
