import type { Expression } from '../expression.ts';
import type { Path } from '../findings.ts';
import { createModel } from '../model.ts';
import { parserFor } from '../parser.ts';
import type { GridMask, ProductRules, PublicProduct, Step, StepOption } from '../product.ts';
import { RAL_STEP } from '../ral.ts';
import { NO_COLOUR, TEXTS } from '../texts.ts';
import { asExpression, type Logic, nodesOf, not } from './logic.ts';
import { findProduct } from './prove.ts';
import { createScope, type Wanted, type Written } from './scope.ts';
import { createWriter, exposedBy } from './writer.ts';

/** What a product's prices add to what can be made. */
export interface Priced {
  grids: GridMask[];
  /** Each says that a price has a value when it applies. */
  conditions?: { logic: Logic; path: Path }[];
  /** The columns and properties that amounts are made of. */
  secret?: Set<string>;
}

export interface Published {
  product: PublicProduct;
  /** Where the price stands for each rule that follows the product's own. */
  paths: Path[];
}

/** The forms that a browser cannot read as they are written. */
const NEEDS_LINKING = /\b(attr|val|lookup|ral)\s*\(/i;

function assemble(written: ProductRules & Written, priced: Priced, proofs: Expression[]): PublicProduct {
  const scope = createScope(written);
  const writer = createWriter(written);
  const lowered = new Map<string, string>();
  const lower = (source: string, wanted: Wanted = 'condition'): string => {
    if (!NEEDS_LINKING.test(source)) return source;
    if (!lowered.has(source)) lowered.set(source, writer.write(scope.link(source, wanted, { ral: true })));
    return lowered.get(source) as string;
  };
  const withKeys = <T extends object>(item: T, keys: (keyof T)[], wanted?: Wanted): T => ({
    ...item,
    ...Object.fromEntries(keys.flatMap((key) => (item[key] ? [[key, lower(`${item[key]}`, wanted)]] : []))),
  });
  const openOptions = (options: StepOption[]): StepOption[] =>
    options.map(({ price: _, properties: __, ...option }) => withKeys(option, ['filter', 'filter_not']));
  const openStep = (step: Step): Step => ({
    ...withKeys(withKeys(step, ['filter']), ['min_formula', 'max_formula', 'option_formula'], 'number'),
    ...(Array.isArray(step.options) && { options: openOptions(step.options) }),
  });
  const reasonFor = (tree: Expression): string | undefined => {
    const read = nodesOf(tree).flatMap((node) => (node.args || !/fd|area/.test(node.op) ? [] : node));
    if (read.some(({ text }) => text.endsWith(RAL_STEP))) return NO_COLOUR;
    return read.some(({ op }) => op !== 'cfd') ? TEXTS.noCell : undefined;
  };

  const features = written.features.map(openStep);
  const lists = Object.entries(written.option_lists ?? {})
    .filter(([name]) => features.some(({ options }) => options === name))
    .map(([name, options]) => [name, openOptions(options)]);
  const grids = priced.grids.map((grid) => withKeys(grid, ['when']));
  const rules = [
    ...(written.rules ?? []).map((rule) => withKeys(rule, ['require'])),
    ...(priced.conditions ?? []).map(({ logic }) => {
      const tree = asExpression(logic);
      return { require: writer.write(tree), reason: reasonFor(tree) };
    }),
  ];

  // Advice or a value that would give a price column away is left to the server, which puts it on the line.
  const deciding = new Set(writer.exposed);
  const isOpen = (source: string | undefined, wanted: Wanted): boolean =>
    !source ||
    exposedBy(scope.link(source, wanted, { ral: true })).every(
      (name) => deciding.has(name) || !priced.secret?.has(name),
    );
  const advice = written.advice?.filter(({ when }) => isOpen(when, 'condition')).map((one) => withKeys(one, ['when']));
  const shown = (written.values ?? [])
    .filter(({ show, formula }) => show && isOpen(formula, 'value'))
    .map((value) => withKeys(value, ['formula'], 'value'));
  proofs.forEach(writer.readRal);

  const { lookups, ral_steps, ...more } = writer.finish();
  const values = [...shown, ...more.values.filter(({ code }) => !shown.some((value) => value.code === code))];
  const filled = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  // Keys are named one by one, so that a new key of a product stays private by default.
  const open: { [Key in Exclude<keyof PublicProduct, 'trees'>]: PublicProduct[Key] } = {
    slug: written.slug,
    title: written.title,
    isp_code: written.isp_code,
    description: written.description,
    delivery_time: written.delivery_time,
    lead_days: written.lead_days,
    image_path: written.image_path,
    attributes: written.attributes,
    asks_mounting: written.asks_mounting,
    drawing: written.drawing,
    measuring: written.measuring,
    option_lists: written.option_lists && Object.fromEntries(lists),
    features,
    values: filled(values),
    rules: filled([...rules, ...more.rules]) ?? written.rules,
    advice,
    grids,
    lookups: filled(lookups),
    ral_steps: filled(ral_steps),
  };
  return open;
}

/**
 * A checked product as the engine and a browser get it: no prices, and of its tables and properties only what its
 * steps, rules, advice and shown values read. The RAL numbers that `proofs` read get a variable too.
 */
export function publish(written: ProductRules & Written, priced: Priced, proofs: Expression[] = []): Published {
  let conditions = (priced.conditions ?? []).filter(({ logic }) => logic !== true);
  if (conditions.length > 0) {
    // A price that every makeable product has decides nothing, so its keys need not go out.
    const trees = conditions.map(({ logic }) => asExpression(logic));
    const open = assemble(written, { ...priced, conditions: [] }, trees);
    const model = createModel(open, parserFor(open));
    conditions = conditions.filter(({ logic }) => !findProduct(model, not(logic)).conflict);
  }
  return { product: assemble(written, { ...priced, conditions }, proofs), paths: conditions.map(({ path }) => path) };
}
