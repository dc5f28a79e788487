import { CHARGES_ITEM, productItem } from '../../../../shared/api/catalogue/admin.ts';
import { padded } from '../../../../shared/catalogue/cells/numbers.ts';
import { numbersOf } from '../../../../shared/catalogue/changes/numbers.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { measureInWords, readAmount, writeAmount } from '../../../../shared/catalogue/forms/amount.ts';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { type Term, termsOf } from '../../../../shared/catalogue/forms/terms.ts';
import { totalsOf } from '../../../../shared/catalogue/forms/totals.ts';
import { formulaInWords } from '../../../../shared/catalogue/formula-words.ts';
import { propertyColumn } from '../../../../shared/catalogue/raise/columns.ts';
import {
  chargeOwner,
  chargeReaders,
  type Found,
  findMoney,
  formulaKey,
  productReader,
  valueOwner,
} from '../../../../shared/catalogue/raise/find-money.ts';
import type { Money } from '../../../../shared/catalogue/raise/money.ts';
import { numberIn } from '../../../../shared/engine/link/cells.ts';
import type { Written } from '../../../../shared/engine/link/scope.ts';
import type { StepOption } from '../../../../shared/engine/product.ts';
import { withBook } from '../../../../shared/pricing/book.ts';
import type { Catalogue, Product } from '../../../../shared/pricing/catalogue.ts';
import { sha256 } from '../../core/secrets.ts';
import { BOOK_TEXTS } from './texts.ts';

const words = BOOK_TEXTS.surcharges;
const PLAIN = /^-?\d*\.?\d+$/;

/** One number that is a price. */
interface Figure {
  /** A plain decimal: euros, or else a `percent`. */
  amount: string;
  percent?: boolean;
  /** How it is counted, in words. */
  per: string;
  /** The same without numbers, where those words hold other amounts. */
  form?: string;
  /** What stands at its path, with another amount. Those in one formula are written from the last to the first. */
  write(current: unknown, amount: string): unknown;
}

/** A price that stands in a product or a charge itself, and in no grid, list or table. */
export interface Surcharge extends Figure {
  /** The same for as long as it keeps its name, its condition and its way of counting. */
  id: string;
  item: string;
  path: Path;
  owner: string;
  label: string;
  when: string;
  vatIncluded: boolean;
}

type Placed = Omit<Surcharge, 'id' | 'item' | 'owner' | 'vatIncluded'>;

/** The numbers that a raise would take for euros. */
function inFormula(source: string, money?: Money | null): Figure[] {
  const numbers = (money?.nodes ?? []).flatMap((node) => (node.op === 'number' ? node : []));
  return numbers
    .sort((a, b) => a.at - b.at)
    .map(({ at, text }) => {
      // A minus that opens a term belongs to the amount.
      const start = at - (/(?<=^\s*|[(,]\s*)-\s*$/.exec(source.slice(0, at))?.[0].length ?? 0);
      const [before, after] = [source.slice(0, start), source.slice(at + text.length)];
      return {
        amount: (start < at ? '-' : '') + text,
        per: formulaInWords(before + words.here + after),
        // Its place, whatever becomes of the other numbers.
        form: [before, after].map((part) => numbersOf(part).form.replaceAll('-', '')).join(),
        write: (current, amount) =>
          `${current}`.slice(0, start) + padded(amount) + `${current}`.slice(at + text.length),
      };
    });
}

function inAmount(written: Written, terms: Term[], source: string, once: string, money?: Money | null): Figure[] {
  const form = readAmount(written, terms, source);
  if (!form) return inFormula(source, money);
  const per = [!form.per && once, measureInWords(terms, form)].filter(Boolean).join(', ');
  const write = (_: unknown, amount: string): string => writeAmount({ ...form, rate: padded(amount) });
  return PLAIN.test(form.rate) ? [{ amount: form.rate, per, write }] : [];
}

function ofProduct(product: Product, catalogue: Catalogue, { formulas, columns }: Found): Placed[] {
  const { slug } = product;
  const written = withBook(product, catalogue);
  const placed = (path: Path, label: string, figures: Figure[], when?: string): Placed[] =>
    figures.map((figure) => ({ ...figure, path, label, when: when ? inWords(written, when) : '' }));
  const amount = (owner: string, source: string): Figure[] =>
    inAmount(written, termsOf(written), `${source}`, words.piece, formulas.get(formulaKey(owner, `${source}`)));

  const ofOptions = (options: StepOption[], path: Path, name: string): Placed[] =>
    options.flatMap(({ code, title = code, price, properties = {} }, at) => {
      const [owner, label] = [`${slug} ${path}`, `${name}: ${title}`];
      const cells = Object.entries(properties).flatMap(([heading, cell]) => {
        const euros = columns.has(propertyColumn(owner, heading)) ? numberIn(cell) : undefined;
        const write = (_: unknown, to: string): unknown =>
          typeof cell === 'number' ? Number(to) : padded(to).replace('.', ',');
        const figures = euros === undefined ? [] : [{ amount: `${euros}`, per: heading, write }];
        return placed([...path, at, 'properties', heading], label, figures);
      });
      return [...placed([...path, at, 'price'], label, price ? amount(owner, price) : []), ...cells];
    });

  return [
    ...product.features.flatMap(({ options, title }, at) =>
      Array.isArray(options) ? ofOptions(options, ['features', at, 'options'], title) : [],
    ),
    ...Object.entries(product.option_lists ?? {}).flatMap(([name, list]) =>
      ofOptions(list, ['option_lists', name], name),
    ),
    ...product.price.flatMap((rule, at) => {
      if ('amount' in rule) return placed(['price', at, 'amount'], rule.label, amount(slug, rule.amount), rule.when);
      if (!('percent' in rule) || !PLAIN.test(`${rule.percent}`)) return [];
      const share = { amount: `${rule.percent}`, percent: true, per: words.of(rule.of ?? []) };
      return placed(['price', at, 'percent'], rule.label, [{ ...share, write: (_, to) => Number(to) }], rule.when);
    }),
    ...(product.values ?? []).flatMap(({ code, title = code, formula }, at) => {
      const money = formulas.get(formulaKey(valueOwner(slug, code), `${formula}`));
      return placed(['values', at, 'formula'], title, inFormula(`${formula}`, money));
    }),
  ];
}

export function surchargesOf(catalogue: Catalogue): Surcharge[] {
  const { products, charges = [], tables } = catalogue;
  const readers = charges.map((charge, at) => chargeReaders(charge, at, catalogue));
  const money = findMoney([...products.map((one) => productReader(one, catalogue)), ...readers.flat()], catalogue);
  const ofProducts = products.flatMap((product) =>
    ofProduct(product, catalogue, money).map((one) => ({
      ...one,
      item: productItem(product.slug),
      owner: product.title || product.slug,
      vatIncluded: product.prices_include_vat === true,
    })),
  );
  const ofCharges = charges.flatMap((charge, at) => {
    const written = readers[at]?.[0]?.product ?? { features: [], tables };
    const [source, terms] = [`${charge.amount}`, totalsOf(termsOf(written), charge.dealer_only)];
    const titles = readers[at]?.flatMap(({ product }) => product?.title ?? []).join(', ');
    const found = money.formulas.get(formulaKey(chargeOwner(at), source));
    return inAmount(written, terms, source, words.once, found).map((figure) => ({
      ...figure,
      item: CHARGES_ITEM,
      path: ['charges', at, 'amount'],
      owner: words.order,
      label: `${charge.label ?? ''}`,
      when: [titles, charge.when && inWords(written, charge.when)].filter(Boolean).join(': '),
      vatIncluded: charge.prices_include_vat === true,
    }));
  });

  const twins = new Map<string, number>();
  return [...ofProducts, ...ofCharges].map((one) => {
    const key = JSON.stringify([one.item, one.label, one.when, one.form ?? one.per, one.vatIncluded]);
    twins.set(key, (twins.get(key) ?? 0) + 1);
    return { ...one, id: sha256(key + twins.get(key)).slice(0, 12) };
  });
}
