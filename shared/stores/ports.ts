import type { ConsumerCharge } from '../api/charge.ts';
import type { ConsumerLine, LineChange, LineDraft } from '../api/line.ts';
import type { Explanation, PriceQuestion } from '../api/lines/explain.ts';
import type { PriceBreakdown, ProductCard } from '../api/lines/products.ts';
import type { Mounting } from '../api/mounting.ts';
import type { RalColour } from '../drawing/ral-search.ts';
import type { Answers, PublicProduct } from '../engine/product.ts';

export interface ProductSource {
  list(): Promise<ProductCard[]>;
  get(slug: string): Promise<PublicProduct>;
  ralColours(): Promise<RalColour[]>;
}

export interface Price {
  /** Per unit; null on request, and where prices are hidden. */
  cents: number | null;
  /** The server's, which also has what the browser cannot work out. */
  advice?: string[];
  /** The labels of the charges that one such product brings. */
  charges?: string[];
  breakdown?: PriceBreakdown;
}

export interface PriceSource {
  /** True for consumer prices, false for purchase prices. */
  vatIncluded: boolean;
  /** `line` is the one that is being edited. */
  price(product: PublicProduct, answers: Answers, line?: CartLine): Promise<Price>;
  /** Without it, options show no price and the price has no lines. */
  explain?(question: PriceQuestion, line?: CartLine): Promise<Explanation> | undefined;
}

/** A purchase price is there only for those who may see one. */
export type CartLine = ConsumerLine & { purchase_cents?: number | null; chosen_vat_percent?: number | null };

export type CartCharge = ConsumerCharge & { purchase_cents?: number | null };

/** The place where lines are kept. Every call answers with all of them, and changes all or nothing. */
export interface LineKeeper {
  load(): Promise<CartLine[]>;
  add(drafts: LineDraft[]): Promise<CartLine[]>;
  change(changes: LineChange[]): Promise<CartLine[]>;
  /** Without ids, all lines. */
  remove(ids?: string[]): Promise<CartLine[]>;
  /** Those of the lines that it last answered with. */
  charges?(lines: CartLine[]): Promise<CartCharge[]>;
  /** The lines that are known without the server, and how many stored ones were beyond repair. */
  peek?(): { lines: CartLine[]; lost: number };
  /** Calls back when someone else may have changed the lines. */
  watch?(changed: () => void): void;
}

/** What a line has besides its product and answers. */
export interface LineFields {
  reference: string;
  quantity: number;
  remark: string;
  mounting: Mounting | null;
}

export type Unfinished = Partial<LineFields> & { answers?: Answers };

/** Keeps an unfinished configuration per product, so that a reload loses nothing. */
export interface UnfinishedKeeper {
  /** Saves at once, and says nothing of it or of failing to. */
  silent?: boolean;
  load(product: string): Promise<Unfinished | null>;
  /** Null forgets it. */
  save(product: string, unfinished: Unfinished | null): Promise<void>;
}

export type KeyValueStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;
