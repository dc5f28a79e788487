import type { DrawingSettings, MeasuringSettings } from '../drawing/types.ts';
import type { Expression } from './expression.ts';
import type { Lookup } from './lookup.ts';

/** A whole number, an option's code (`RAL-KLEUR:7016` for a RAL pick), or free text. */
export type Answer = number | string;
export type Answers = Record<string, Answer>;

export interface StepOption {
  code: string;
  title: string;
  filter?: string;
  filter_not?: string;
  reason?: string;
  hex?: string;
  image?: string;
  group?: string;
  description?: string;
  /** Working days. */
  lead_days?: number;
  /** Whether it takes a RAL number. Unset, `ral-` in its code or title decides. */
  asks_ral?: boolean;
  /** Euros, or an expression. A public product has neither this nor `properties`. */
  price?: string;
  /** What `attr` reads, as it is written. */
  properties?: Record<string, string | number>;
}

export interface Step {
  code: string;
  title: string;
  /** `'1'` is a whole number (or free text, with `text`), `'2'` a choice. */
  type: '1' | '2';
  text?: boolean;
  filter?: string;
  unit?: string;
  min?: number;
  max?: number;
  min_formula?: string;
  max_formula?: string;
  option_formula?: string;
  /** The options, or the name of a list in the product's `option_lists`. Read them with `optionsOf`. */
  options?: StepOption[] | string;
  default?: string;
  required?: boolean;
  enable_feature_visibility?: boolean;
  extra_information?: string;
  extra_information_title?: string;
  placeholder?: string;
  show_code?: boolean;
  /** Not put to consumers. */
  trade_only?: boolean;
}

export interface Rule {
  require: string;
  reason?: string;
}

/** A formula with a name, which `val` reads. */
export interface NamedValue {
  code: string;
  formula: string;
  title?: string;
  unit?: string;
  /** It stands in the summary. */
  show?: boolean;
}

/** A warning that refuses nothing. */
export interface Advice {
  when?: string;
  text: string;
}

/** All of a product but its prices and materials. */
export interface ProductRules {
  slug: string;
  title: string;
  isp_code: string;
  description?: string;
  delivery_time?: string;
  lead_days?: number;
  image_path?: string;
  attributes?: string[];
  asks_mounting?: boolean;
  drawing?: DrawingSettings;
  measuring?: MeasuringSettings;
  option_lists?: Record<string, StepOption[]>;
  features: Step[];
  values?: NamedValue[];
  rules?: Rule[];
  advice?: Advice[];
}

export interface GridAxis {
  step: string;
  /** Ascending, in millimetres. */
  sizes: number[];
}

/** Which cells of a price grid exist, without their amounts. */
export interface GridMask {
  when?: string;
  rows: GridAxis;
  /** Absent for a grid on one axis. */
  columns?: GridAxis;
  /** A string per row, with a `1` (has a price) or `0` per column. */
  cells: string[];
}

/** What a browser gets, and what the engine runs on. */
export interface PublicProduct extends ProductRules {
  grids: GridMask[];
  /** Its tables and properties: an expression reads the first as `lookup(0, key, …)`. */
  lookups?: Lookup[];
  /** Number steps that nobody is asked: the RAL numbers that its expressions read. */
  ral_steps?: Step[];
  /** Its expressions as trees, by their text. The elements need them; `createEngine` does not. */
  trees?: Record<string, Expression>;
}

export function optionsOf(product: Pick<ProductRules, 'option_lists'>, step: Step): StepOption[] {
  return (typeof step.options === 'string' ? product.option_lists?.[step.options] : step.options) ?? [];
}
