import type { Expression } from '../engine/expression.ts';
import { optionsPath, type Path } from '../engine/findings.ts';
import { ON_REQUEST } from '../engine/link/cells.ts';
import { createScope } from '../engine/link/scope.ts';
import { optionsOf, type Step, type StepOption } from '../engine/product.ts';
import type { BookProduct } from './book.ts';
import type { PriceRule } from './catalogue.ts';

/** The options of one step that have the same price. */
export interface OptionPrice {
  step: Step;
  /** Where the step's options are written. */
  list: Path;
  options: StepOption[];
  /** The price as it is written; absent when that is 'op aanvraag'. */
  source?: string;
}

export interface LinkedRule {
  rule: PriceRule;
  index: number;
  when?: Expression;
  /** Its amount, or its quantity of a part. */
  number?: Expression;
}

export const optionLine = (step: Step, option: StepOption): string => `${step.title}: ${option.title}`;

/** In step order. A collection of 300 cloths has a handful of prices. */
export function optionPrices(product: BookProduct): OptionPrice[] {
  return product.features.flatMap((step, index) => {
    const groups = new Map<string, StepOption[]>();
    for (const option of step.type === '2' ? optionsOf(product, step) : []) {
      if (option.price !== undefined) groups.get(option.price)?.push(option) ?? groups.set(option.price, [option]);
    }
    const list = optionsPath(product, index);
    return [...groups].map(([price, options]) => ({
      step,
      list,
      options,
      source: ON_REQUEST.test(price) ? undefined : price,
    }));
  });
}

export function numberSource(rule: PriceRule): string | undefined {
  return 'amount' in rule ? rule.amount : 'part' in rule ? (rule.quantity ?? '1') : undefined;
}

/** The prices of a checked product as trees. */
export function linkPrices(product: BookProduct): {
  options: (OptionPrice & { amount?: Expression })[];
  rules: LinkedRule[];
} {
  const { link } = createScope(product, product.takes_requests);
  const options = optionPrices(product).map((owner) => ({
    ...owner,
    amount: owner.source === undefined ? undefined : link(owner.source, 'number', { ral: true, owner }),
  }));
  const rules = product.price.map((rule, index): LinkedRule => {
    const source = numberSource(rule);
    return {
      rule,
      index,
      when: rule.when ? link(rule.when, 'condition', { ral: true }) : undefined,
      number: source === undefined ? undefined : link(source, 'number', { ral: true }),
    };
  });
  return { options, rules };
}
