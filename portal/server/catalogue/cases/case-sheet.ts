import { caseKey, readAnswers, writeAnswers } from '../../../../shared/catalogue/cases/answers.ts';
import { MAX_CASES } from '../../../../shared/catalogue/cases/run.ts';
import { CASE, NO_AMOUNT } from '../../../../shared/catalogue/cases/texts.ts';
import { readProduct } from '../../../../shared/catalogue/read-product.ts';
import { DASH, NO_NUMBER, ON_REQUEST } from '../../../../shared/engine/link/cells.ts';
import { type AmountReader, amountReader, decimalOf } from '../../../../shared/pricing/amount-cells.ts';
import { type DecimalMark, decimalToCents } from '../../../../shared/pricing/amount-input.ts';
import { type BookProduct, withBook } from '../../../../shared/pricing/book.ts';
import type { Case, Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { type Cell, refuseFile, type Sheet, type SheetFault } from '../../core/sheets/sheet.ts';
import { readTable, type TableColumn } from '../../core/sheets/table.ts';
import { TABLE } from '../../core/sheets/texts.ts';
import type { OutputCell } from '../../core/sheets/write.ts';

const COLUMNS = {
  product: { names: ['product'], required: true },
  answers: { names: ['antwoorden'], required: true },
  price: { names: ['prijs', 'controleprijs', 'adviesprijs'], required: true, amounts: true },
} satisfies Record<string, TableColumn>;

export interface CaseReading {
  cases: Case[];
  /** Per case, the cell of its price. */
  places: Omit<SheetFault, 'cause'>[];
  unread: SheetFault[];
}

function priceIn(cell: Cell, read: AmountReader): Case['price'] | Pick<SheetFault, 'cause' | 'ask'> {
  const words = `${cell}`.replace(/\s+/g, ' ');
  if (ON_REQUEST.test(words)) return 'on_request';
  if (NO_NUMBER.test(words) || DASH.test(words)) return 'unmakeable';
  if (cell === '') return { cause: TABLE.required('prijs') };
  if (!(Number(decimalOf(cell)) >= 0.01)) return { cause: CASE.noPrice(cell) };
  const euros = read(cell);
  return typeof euros === 'string' ? decimalToCents(euros) : euros;
}

/** By slug, or else by a title or a product code that only one has. Null is a product that cannot be read yet. */
function productFinder(catalogue: Catalogue): (name: string) => BookProduct | null | undefined {
  const all = catalogue.products.map((json) => {
    const { product } = readProduct(json);
    const [slug, ...names] = [json.slug, json.title, json.isp_code].map((name) => fold(`${name}`));
    return { slug, names, product: product && withBook(product, catalogue) };
  });
  return (name) => {
    const typed = fold(name);
    const [named, second] = all.filter(({ names }) => names.includes(typed));
    return (all.find(({ slug }) => slug === typed) ?? (second ? undefined : named))?.product;
  };
}

/** The cases in a sheet, in the spelling of the catalogue; or a `SheetError` with every fault. It does not run them. */
export function readCases(
  sheets: Sheet[],
  catalogue: Catalogue,
  { sheet, decimal }: { sheet?: string; decimal?: DecimalMark } = {},
): CaseReading {
  const table = readTable(sheets, COLUMNS, sheet);
  if (table.rows.length > MAX_CASES) refuseFile(CASE.tooMany(MAX_CASES));
  const productNamed = productFinder(catalogue);
  const amounts = amountReader(
    table.rows.map(({ cells }) => cells.price),
    { decimal },
  );
  const found = new Map<string, { one: Case; row: number }>();
  for (const row of table.rows) {
    const name = `${row.cells.product}`;
    const product = productNamed(name);
    const read = product && readAnswers(product, `${row.cells.answers}`);
    const price = priceIn(row.cells.price, amounts);
    if (!name) table.fault(row, 'product', TABLE.required('product'));
    else if (!product) table.fault(row, 'product', product === null ? CASE.faultyProduct : CASE.unknownProduct(name));
    if (read && 'cause' in read) table.fault(row, 'answers', read.cause);
    if (typeof price === 'object') table.fault(row, 'price', price.cause, price.ask);
    if (!read || 'cause' in read || typeof price === 'object') continue;

    const one: Case = { product: product.slug, answers: read.answers, price };
    const earlier = found.get(caseKey(one));
    if (!earlier) found.set(caseKey(one), { one, row: row.number });
    else if (earlier.one.price !== price) table.fault(row, 'price', CASE.otherPrice(earlier.row));
  }
  table.finish();
  return {
    cases: [...found.values()].map(({ one }) => one),
    places: [...found.values()].map(({ row }) => ({ sheet: table.titles.name, row, column: table.columns.price })),
    unread: table.unread,
  };
}

/** The rows that `readCases` reads back as the same. A case whose product is gone proves nothing, and is left out. */
export function caseRows({ cases = [], products }: Catalogue): OutputCell[][] {
  const slugs = new Set(products.map(({ slug }) => slug));
  const rows = cases
    .filter(({ product }) => slugs.has(product))
    .map(({ product, answers, price }) => [
      product,
      writeAnswers(answers),
      typeof price === 'number' ? { cents: price } : NO_AMOUNT[price],
    ]);
  return [Object.values(COLUMNS).map(({ names }) => names[0]), ...rows];
}
