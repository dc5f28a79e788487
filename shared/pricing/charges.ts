import { evaluate, plainValue, type Reader, readersFor } from '../engine/exact.ts';
import type { Expression, Fraction, Value } from '../engine/expression.ts';
import type { Linked } from '../engine/link/scope.ts';
import { type Answers, optionsOf } from '../engine/product.ts';
import { RAL_STEP } from '../engine/ral.ts';
import { formatNumber } from '../text/numbers.ts';
import { type BookProduct, withBook } from './book.ts';
import type { Catalogue, Charge } from './catalogue.ts';
import { explainCharge } from './explain-charge.ts';
import { type LineTerms, linkAmount, linkSound, linkTerms, withKnown } from './link-charge.ts';
import { roundCents } from './money.ts';
import { consumerCents, discountOver, purchaseCents, type Terms } from './selling.ts';
import { CHARGE_TEXTS } from './texts.ts';
import { type Rates, ratesOver } from './vat.ts';

/** Above any order, and still exact with markup and VAT. */
const MAX_CHARGE_CENTS = 1e13;

/** A line that can be made. Without rates of its own it has the company's. */
export interface ChargedLine extends Partial<Rates> {
  /** A slug, or `part`. */
  product: string;
  answers: Answers;
  quantity: number;
  /** Per piece, without VAT; null while it is on request. */
  purchase_cents: number | null;
}

/** One row of a cart or a document. Its amounts are null unless its status is `priced`. */
export interface OrderCharge extends Rates {
  /** Stays the same while lines come and go, within a catalogue version. */
  key: string;
  /** With the values of its group. */
  label: string;
  /** Why it is there, in Dutch. */
  reason: string;
  /** The places of the lines that it counts. */
  lines: number[];
  /** `unavailable` has no value in the book: these lines cannot be ordered together, and `reason` says so. */
  status: 'priced' | 'on_request' | 'unavailable';
  net: boolean;
  dealer_only: boolean;
  /** The basis of `list_cents`. */
  vat_included: boolean;
  list_cents: number | null;
  /** Without VAT. */
  purchase_cents: number | null;
  /** Including VAT; always null for `dealer_only`. */
  consumer_cents: number | null;
}

/** `delivered` is false for pickup. */
export type Charger = (lines: ChargedLine[], terms: Terms, delivered: boolean) => OrderCharge[];

interface Kind extends LineTerms {
  product?: BookProduct;
  readerOf(answers: Answers): Reader;
}

interface Group {
  words: string[];
  lines: number[];
  /** The sums by name, and `subtotal`. */
  known: Map<string, Value>;
  /** Its condition or a value that it is grouped by has no value (null), or is on request (undefined). */
  lack: null | undefined | false;
  kind: Kind;
}

function divisor(a: bigint, b: bigint): bigint {
  return b ? divisor(b, a % b) : a < 0n ? -a : a;
}

/** In lowest terms, or the numbers would grow with every line. */
function add(sum: Value, term: Value, quantity: number): Value {
  if (!Array.isArray(sum) || !Array.isArray(term)) return sum === null || term === null ? null : undefined;
  const [top, bottom] = [sum[0] * term[1] + term[0] * BigInt(quantity) * sum[1], sum[1] * term[1]];
  const common = divisor(top, bottom);
  return [top / common, bottom / common];
}

/** A value of a group as its label has it. A line without a RAL number or without the step adds nothing. */
function wordsFor(node: Linked, read: Reader, product?: BookProduct): string[] {
  const value = plainValue(node, read);
  const step = node.args ? undefined : product?.features.find(({ code }) => code.toLowerCase() === node.text);
  if (!node.args && node.text.endsWith(RAL_STEP)) return value ? [`RAL ${value}`] : [];
  if (typeof value === 'number') return [step ? `${value} ${step.unit ?? ''}`.trim() : formatNumber(value)];
  const title = product && step && optionsOf(product, step).find(({ code }) => code === value)?.title;
  if (!value || (value === 'NVT' && !title)) return [];
  return [!title ? value : title.toLowerCase().includes(value.toLowerCase()) ? title : `${value} | ${title}`];
}

function groupsOf(
  kindOf: (slug: string) => Kind | undefined,
  lines: ChargedLine[],
  delivered: boolean,
): Map<string, Group> {
  const groups = new Map<string, Group>();
  lines.forEach(({ product, answers, quantity, purchase_cents }, index) => {
    const kind = kindOf(product);
    if (!kind) return;
    const read = kind.readerOf(answers);
    const applies =
      !kind.when ||
      evaluate(
        withKnown(kind.when, () => delivered),
        read,
      );
    if (applies === false) return;
    const values = kind.per.map((node) => evaluate(node, read));
    const key = JSON.stringify(kind.per.map((node) => plainValue(node, read)));
    const group: Group = groups.get(key) ?? {
      words: kind.per.flatMap((node) => wordsFor(node, read, kind.product)),
      lines: [],
      known: new Map(),
      lack: false,
      kind,
    };
    groups.set(key, group);
    group.lines.push(index);
    if (values.includes(null)) group.lack = null;
    else if (group.lack !== null && [applies, ...values].includes(undefined)) group.lack = undefined;
    const count = (name: string, term: Value): unknown =>
      group.known.set(name, add(group.known.has(name) ? group.known.get(name) : [0n, 1n], term, quantity));
    for (const [name, term] of kind.sums) count(name, evaluate(term, read));
    count('subtotal', purchase_cents === null ? undefined : [BigInt(purchase_cents), 100n]);
  });
  return groups;
}

function compileCharge(charge: Charge, index: number, catalogue: Catalogue): Charger {
  const [plain, requesting] = [false, true].map((requests) => linkAmount(charge, catalogue, requests, linkSound)) as [
    Linked,
    Linked,
  ];
  const kin = catalogue.products
    .filter(({ slug }) => charge.products?.includes(slug))
    .map((one) => withBook(one, catalogue));
  const kindFor = (product?: BookProduct): Kind => ({
    ...linkTerms(charge, plain, catalogue, linkSound, product, kin),
    product,
    readerOf: readersFor(product?.features ?? []),
  });
  const kinds = new Map(charge.products?.map((slug) => [slug, kindFor(kin.find((product) => product.slug === slug))]));
  const every = charge.products ? undefined : kindFor();
  // A part needs no key to be on request.
  const refusing = new Set(catalogue.products.flatMap(({ slug, takes_requests }) => (takes_requests ? [] : slug)));

  return (lines, terms, delivered) =>
    [...groupsOf((slug) => every ?? kinds.get(slug), lines, delivered)].flatMap(([key, group]): OrderCharge[] => {
      const own = group.lines.map((at) => lines[at] as ChargedLine);
      const amount: Expression = own.some(({ product }) => !refusing.has(product)) ? requesting : plain;
      const known = new Map(group.known).set('delivered', delivered);
      const filled = withKnown(amount, (name) => known.get(name));
      const euros =
        group.lack === false ? (evaluate(filled, () => undefined) as Fraction | null | undefined) : group.lack;
      const cents = euros && roundCents(euros[0] * 100n, euros[1]);
      if (cents === 0) return [];
      const status =
        cents === undefined
          ? 'on_request'
          : cents === null || Math.abs(cents) > MAX_CHARGE_CENTS
            ? 'unavailable'
            : 'priced';
      const { net = false, dealer_only = false, prices_include_vat: vat_included } = charge;
      const listed = status === 'priced' && cents ? { list_cents: cents, vat_included, lines: [{ cents, net }] } : null;
      const rates = ratesOver(own, terms);
      const pieces = own.reduce((sum, { quantity }) => sum + quantity, 0);
      const explained = (): string => explainCharge(amount, known, pieces, status === 'on_request', group.kind.product);
      return [
        {
          key: `${index}:${key}`,
          label: group.words.length > 0 ? `${charge.label} (${group.words.join(', ')})` : charge.label,
          reason: status === 'unavailable' ? CHARGE_TEXTS.unavailable : (charge.reason ?? explained()),
          lines: group.lines,
          status,
          net,
          dealer_only,
          vat_included,
          list_cents: listed?.list_cents ?? null,
          purchase_cents: listed && purchaseCents(listed, discountOver(terms, own)),
          consumer_cents:
            listed && !dealer_only ? consumerCents(listed, terms.markup, rates.consumer_vat_percent) : null,
          ...rates,
        },
      ];
    });
}

/** Compiles the charges of a checked catalogue into the one function that gives those of a set of lines. */
export function createCharger(catalogue: Catalogue): Charger {
  const charges = (catalogue.charges ?? []).map((charge, index) => compileCharge(charge, index, catalogue));
  return (...order) => charges.flatMap((charge) => charge(...order));
}
