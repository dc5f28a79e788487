import type { Table } from '../engine/link/cells.ts';
import type { Answers, ProductRules, StepOption } from '../engine/product.ts';

export type SizeUnit = 'mm' | 'cm';

interface PriceRuleBase {
  label: string;
  when?: string;
  /** Exempt from the dealer's discount. */
  net?: boolean;
  /** Exactly one base rule applies to every makeable product. */
  base?: boolean;
  /** When it applies, the line has no price yet. Such a rule needs no amount. */
  on_request?: boolean;
}

export interface GridRule extends PriceRuleBase {
  grid: string;
  unit: SizeUnit;
  rows: string;
  /** A step code, for a grid on two axes. */
  columns?: string;
  /** A heading, for a grid on one axis. */
  column?: string;
}

export interface AmountRule extends PriceRuleBase {
  amount: string;
}

export interface PercentRule extends PriceRuleBase {
  percent: number;
  of: string[];
}

export interface PartRule extends PriceRuleBase {
  part: string;
  /** In the unit of the parts list, and in pieces for a pack; 1 unless given. */
  quantity?: string;
}

export interface RequestRule extends PriceRuleBase {
  on_request: true;
}

export type PriceRule = GridRule | AmountRule | PercentRule | PartRule | RequestRule;

/** Something that one piece is made of. The three numbers are expressions, and sizes are millimetres. */
export interface Material {
  label: string;
  part?: string;
  when?: string;
  quantity?: string;
  length?: string;
  width?: string;
  /** A step's code. */
  colour?: string;
}

export interface Product extends ProductRules {
  /** Its place among the products, lowest first. Those without one follow, by slug. */
  position?: number;
  prices_include_vat: boolean;
  /** A cell that reads 'op aanvraag' puts the line on request. Otherwise it has no value. */
  takes_requests?: boolean;
  price: PriceRule[];
  materials?: Material[];
}

/** An amount across the lines of an order. */
export interface Charge {
  label: string;
  prices_include_vat: boolean;
  /** Slugs, and `part`. Without it every line counts. */
  products?: string[];
  when?: string;
  /** The lines are grouped by these expressions, and each group is charged once. */
  per?: string[];
  amount: string;
  net?: boolean;
  /** Never shown to a consumer or paid by one. */
  dealer_only?: boolean;
  /** Says why it is there, in place of the generated words. */
  reason?: string;
}

/** Sizes are ascending millimetres. A grid on one axis has headings as its columns. */
export interface Grid {
  columns: number[] | string[];
  rows: number[];
  cents: (number | null)[][];
  /** What its file or its importer said. Prices are read on the product's basis; this only warns of a mix-up. */
  vat_included?: boolean;
  /** The cells without a price that read 'op aanvraag', by their row's size and their column's size or heading. */
  requests?: [row: number, column: number | string][];
}

export interface Part {
  /** Unique, and the part's id in the API. */
  code: string;
  name: string;
  /** From the top category down. */
  category: string[];
  unit: 'ST' | 'MM';
  /** Euros without VAT per piece or millimetre, as a decimal string, since it can hold fractions of a cent. */
  price: string;
  net?: boolean;
  /** Its list counts millimetres in place of metres, or its pieces are square metres. */
  listed_per?: 'mm' | 'm2';
  /** It is sold in packs of so many, and `price` is that of a pack. */
  pack?: number;
  /** It has no price yet, and `price` is 0. */
  on_request?: boolean;
}

export interface OptionList {
  options: StepOption[];
}

/** A list price from the book, which the catalogue must give. A step that is left out takes its pre-selection. */
export interface Case {
  /** A slug. */
  product: string;
  answers: Answers;
  /** Cents, on the product's VAT basis. */
  price: number | 'unmakeable' | 'on_request';
}

/** What the products of a catalogue draw on. Each goes by the name that products use. */
export interface Book {
  grids: Record<string, Grid>;
  parts?: Part[];
  lists?: Record<string, OptionList>;
  tables?: Record<string, Table>;
}

/** Format 1 is format 2 without lists, tables, charges, cases and the keys that came with them. */
export const CATALOGUE_FORMAT = 2;

/** One immutable version of everything that is sold, as it is stored. */
export interface Catalogue extends Book {
  format: 1 | typeof CATALOGUE_FORMAT;
  products: Product[];
  parts: Part[];
  charges?: Charge[];
  /** In the order of their slugs. */
  cases?: Case[];
  /** The pictures that came with a folder, in base64, by the NAME in `/catalogue-images/NAME`. They are stored apart. */
  images?: Record<string, string>;
}

export interface PriceLine {
  label: string;
  cents: number;
  net: boolean;
  /** The file and cell that it came from. Like `formula`, it is for the manufacturer alone. */
  source: string;
  /** With the numbers filled in; only when asked for. */
  formula?: string;
  /** Likewise: the path of its rule or option, and then those of the cells that it read. */
  from?: (string | number)[][];
}

/** A price on the book's own VAT basis. */
export interface ListPrice {
  list_cents: number;
  on_request?: undefined;
  vat_included: boolean;
  lines: PriceLine[];
}

/** A product that can be made, and has no price yet. */
export interface RequestedPrice {
  list_cents: null;
  on_request: true;
  vat_included: boolean;
  /** Those that are known. Their sum is not the price. */
  lines: PriceLine[];
  /** The rules that have no amount yet. */
  requests: Pick<PriceLine, 'label' | 'source' | 'from'>[];
}

export type Price = ListPrice | RequestedPrice;
