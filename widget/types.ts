/** The public data of the elements. This file imports nothing, so that it can be shipped as their typings. */

/** By step code: a number, or the code of an option. */
export type LamelAnswers = Record<string, number | string>;

export interface LamelLine {
  id: string;
  product: string;
  title: string;
  reference: string;
  quantity: number;
  /** Null when prices are hidden, the price is on request, or the line can no longer be made. */
  unitPriceCents: number | null;
  answers: LamelAnswers;
  summary: { title: string; value: string }[];
  /** The steps whose answer was taken for the visitor, if there are any. */
  assumed?: string[];
  /** The catalogue's warnings, if there are any. */
  advice?: string[];
  /** Working days, where the catalogue states them. */
  leadDays?: number;
}

/** An amount on the cart as a whole, such as a set-up cost. */
export interface LamelCharge {
  label: string;
  /** Null when prices are hidden, or it is on request. */
  cents: number | null;
  /** Why it is there. */
  reason: string;
}

export interface LamelCart {
  lines: LamelLine[];
  charges: LamelCharge[];
  /** The number of pieces. */
  count: number;
  /** With the charges. Null while a line or a charge has no price. */
  totalCents: number | null;
  currency: 'EUR';
  vatIncluded: boolean;
}

export interface LamelLineChanges {
  /** Laid over the line's own; those that no longer apply are dropped. */
  answers?: LamelAnswers;
  quantity?: number;
  reference?: string;
}

export interface LamelNewLine extends LamelLineChanges {
  product: string;
  answers: LamelAnswers;
}

export interface LamelDetails {
  /** The element has loaded and can be used. */
  'lamel-ready': { cart: LamelCart };
  /** An answer changed, or the price of the finished product arrived. */
  'lamel-configure': { product: string; answers: LamelAnswers; finished: boolean; unitPriceCents: number | null };
  /** Another question came on screen: the `number`th of `total`, as far as that is known. `step` is null after the last. One under 'Meer opties' has number 0. */
  'lamel-step': { product: string; step: string | null; number: number; total: number };
  /** The cart changed. `sync` is a change made in another tab; `line` is null for it and for `clear`. */
  'lamel-cart-change': {
    action: 'add' | 'update' | 'remove' | 'clear' | 'sync';
    line: LamelLine | null;
    cart: LamelCart;
  };
  /** The visitor wants to check out. Cancel it to take the checkout over. */
  'lamel-checkout': { cart: LamelCart };
  /** A request for a quote was sent; `cart` is what it held. */
  'lamel-lead': { id: number; cart: LamelCart };
  /** The visitor wants to edit a line. Cancel it to keep the dialog from opening. */
  'lamel-edit': { line: LamelLine };
  /** The visitor wants to add a product. Cancel it to keep the dialog from opening. */
  'lamel-browse': { cart: LamelCart };
  /** Something failed or was refused. */
  'lamel-error': { kind: 'setup' | 'network' | 'refused'; message: string };
}

export type LamelEventMap = { [Name in keyof LamelDetails]: CustomEvent<LamelDetails[Name]> };

/** What both elements have. The methods can be called at once; a refusal rejects and emits `lamel-error`. */
export interface LamelElement extends HTMLElement {
  /** The public key of the shop. */
  shop: string | null;
  /** The address of the server; by default the origin of the script. */
  api: string | null;
  /** Replaces texts, by name. As an attribute it is JSON. */
  texts: Record<string, string> | null;
  /** Gives the cart. */
  getCart(): Promise<LamelCart>;
  /** Checks, prices and adds a line. */
  addLine(line: LamelNewLine): Promise<LamelCart>;
  /** Changes the answers, quantity or reference of a line. */
  updateLine(id: string, changes: LamelLineChanges): Promise<LamelCart>;
  /** Removes a line. */
  removeLine(id: string): Promise<LamelCart>;
  /** Removes all lines. */
  clearCart(): Promise<LamelCart>;
}

export interface LamelConfiguratorElement extends LamelElement {
  /** The slug of the product; without it the visitor picks one. */
  product: string | null;
  /** The answers to start from. As an attribute it is JSON. */
  answers: LamelAnswers | null;
  /** `all` also asks the steps that are for the trade. */
  steps: 'all' | null;
}

export interface LamelCartElement extends LamelElement {
  /** `drawer` shows a button that opens the cart. */
  variant: 'drawer' | null;
  /** Opens the drawer, or else scrolls to the cart. */
  show(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'lamel-configurator': LamelConfiguratorElement;
    'lamel-cart': LamelCartElement;
  }
  interface GlobalEventHandlersEventMap extends LamelEventMap {}
}
