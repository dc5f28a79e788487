import type { ProductRules } from '../engine/product.ts';

export type SizeUnit = 'mm' | 'cm';

interface PriceRuleBase {
  label: string;
  when?: string;
  /** Exempt from the dealer's discount. */
  net?: boolean;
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

export type PriceRule = GridRule | AmountRule | PercentRule;

export interface Product extends ProductRules {
  /** Its place among the products, lowest first. Those without one follow, by slug. */
  position?: number;
  prices_include_vat: boolean;
  price: PriceRule[];
}

/** Sizes are ascending millimetres. A grid on one axis has headings as its columns. */
export interface Grid {
  columns: number[] | string[];
  rows: number[];
  cents: (number | null)[][];
  /** What its file or its importer said. Prices are read on the product's basis; this only warns of a mix-up. */
  vat_included?: boolean;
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
}

/** One immutable version of everything that is sold, as it is stored. */
export interface Catalogue {
  format: 1;
  products: Product[];
  /** By the name that price rules use. */
  grids: Record<string, Grid>;
  parts: Part[];
  /** The pictures that came with a folder, in base64, by the NAME in `/catalogue-images/NAME`. They are stored apart. */
  images?: Record<string, string>;
}

export interface PriceLine {
  label: string;
  cents: number;
  net: boolean;
}

/** A price on the book's own VAT basis. */
export interface ListPrice {
  list_cents: number;
  vat_included: boolean;
  lines: PriceLine[];
}
