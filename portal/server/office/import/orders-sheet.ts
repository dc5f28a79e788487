import { MAX_LINES, MAX_REFERENCE, quantityError } from '../../../../shared/api/limits.ts';
import { ORDER_STATUSES, type OrderStatus } from '../../../../shared/orders/status.ts';
import { amountReader, decimalOf } from '../../../../shared/pricing/amount-cells.ts';
import { type DecimalMark, decimalToCents } from '../../../../shared/pricing/amount-input.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import { fold } from '../../../../shared/text/fold.ts';
import type { StoredCompany } from '../../accounts/companies.ts';
import { vatStated } from '../../core/sheets/grid-labels.ts';
import { type Cell, type Sheet, SheetError, type SheetFault } from '../../core/sheets/sheet.ts';
import { readTable, type TableRow } from '../../core/sheets/table.ts';
import { dateReader, groupReader, groupRows, limitRows, numberKey, plain } from './cells.ts';
import { CUSTOMER_NUMBER } from './dealers-sheet.ts';
import { CAUSES, texts } from './texts.ts';

const MAX_ROWS = 20_000;
/** Keeps an old number from ever meeting one of ours. */
const IMPORTED_PREFIX = 'OUD-';

const withoutVat = (...names: string[]): string[] =>
  names.flatMap((name) => [`${name} excl. btw`, `${name} ex btw`, name, `${name} incl. btw`]);

const COLUMNS = {
  number: { names: ['ordernummer', 'ordernr', 'bestelnummer', 'order', 'nummer', 'order id'], required: true },
  dealer: { names: [...CUSTOMER_NUMBER, 'dealer', 'dealernaam', 'bedrijfsnaam'], required: true },
  date: { names: ['datum', 'orderdatum', 'besteldatum', 'date'], required: true },
  status: { names: ['status', 'orderstatus'] },
  customer: { names: ['klantnaam', 'klant', 'eindklant'] },
  comment: { names: ['opmerking', 'opmerkingen'] },
  invoice: { names: ['factuurnummer', 'factuurnr', 'factuur'] },
  title: { names: ['product', 'omschrijving', 'artikel'] },
  reference: { names: ['referentie', 'kenmerk'] },
  quantity: { names: ['aantal', 'quantity'] },
  price: { names: withoutVat('stukprijs', 'prijs', 'prijs per stuk'), amounts: true },
  total: { names: withoutVat('regeltotaal', 'totaal', 'bedrag', 'totaalprijs'), amounts: true },
};
type Key = keyof typeof COLUMNS;

const STATUSES = new Map<string, OrderStatus>([
  ...ORDER_STATUSES.map((status) => [fold(status), status] as const),
  ['order', 'Bevestigd'],
  ['akkoord', 'Bevestigd'],
]);

export interface ImportedLine {
  title: string;
  reference: string;
  quantity: number;
  /** Per unit, without VAT. */
  cents: number;
}

export interface ImportedOrder {
  number: string;
  company_id: number;
  day: string;
  status: OrderStatus;
  customer_name: string;
  comment: string;
  invoice_number: string | null;
  lines: ImportedLine[];
}

/** What the installation holds already. */
export interface Present {
  companies: Pick<StoredCompany, 'id' | 'name' | 'customer_number'>[];
  orders: { number: string; company_id: number }[];
  today: string;
}

function dealerFinder(companies: Present['companies']): (cell: Cell) => number | Cause {
  const index = (keyOf: (company: Present['companies'][number]) => string): Map<string, Present['companies']> =>
    new Map(groupRows(companies, keyOf).map((same) => [keyOf(same[0]), same]));
  const [byNumber, byName] = [index((company) => numberKey(company.customer_number)), index(({ name }) => fold(name))];
  return (cell) => {
    const [company, second] = byNumber.get(numberKey(cell)) ?? byName.get(fold(plain(cell))) ?? [];
    if (!company) return CAUSES.noDealer(cell);
    return second ? CAUSES.twoDealers(cell) : company.id;
  };
}

function quantityOf(cell: Cell): number | Cause {
  const quantity = Number(decimalOf(typeof cell === 'string' ? cell.replace(/ ?(x|st\.?|stuks?)$/i, '') : cell) ?? 0);
  return quantityError(quantity) ? CAUSES.quantity(cell) : quantity;
}

/** The new orders of a list with a row per line, or a `SheetError` with every fault. */
export function readOrders(
  sheets: Sheet[],
  present: Present,
  options: { sheet?: string; decimal?: DecimalMark },
): { orders: ImportedOrder[]; known: number; unread: SheetFault[] } {
  const table = readTable(sheets, COLUMNS, options.sheet);
  limitRows(table, MAX_ROWS);
  for (const key of ['price', 'total'] as const) {
    const heading = table.headings[key] ?? '';
    if (/incl/i.test(heading)) throw new SheetError([{ column: table.columns[key], cause: CAUSES.withVat(heading) }]);
  }
  if (!/\bex/i.test(`${table.headings.price} ${table.headings.total}`) && vatStated(table.titles)) {
    const title = table.titles.rows.flat().find((cell) => /inc/i.test(String(cell)));
    throw new SheetError([{ sheet: table.titles.name, cause: CAUSES.withVat(title ?? '') }]);
  }
  const column = (key: Key): Cell[] => table.rows.map(({ cells }) => cells[key]);
  const amountOf = amountReader([...column('price'), ...column('total')], { decimal: options.decimal });
  const dayOf = dateReader(column('date'));
  const dealerOf = dealerFinder(present.companies);
  const owners = new Map(
    present.orders.map((order) => [numberKey(order.number.slice(IMPORTED_PREFIX.length)), order.company_id]),
  );

  function centsAt(row: TableRow<Key>, key: 'price' | 'total'): number | undefined {
    if (plain(row.cells[key]) === '') return undefined;
    const amount = amountOf(row.cells[key]);
    if (typeof amount === 'string') return decimalToCents(amount);
    table.fault(row, key, amount.cause, amount.ask);
    return Number.NaN;
  }

  function lineOf(row: TableRow<Key>): ImportedLine {
    const own = groupReader(table, [row]);
    const title = own.text('title', 200) || texts.untitled;
    const reference = own.text('reference', MAX_REFERENCE);
    const quantity = own.value('quantity', quantityOf) ?? 1;
    const [price, total] = [centsAt(row, 'price'), centsAt(row, 'total')];
    if (price === undefined && total === undefined)
      table.fault(row, table.columns.price ? 'price' : 'total', CAUSES.noAmount);
    const cents = total ?? (price ?? 0) * quantity;
    // A unit price that was shown rounded may be half a cent off.
    if (price !== undefined && Math.abs(cents - price * quantity) > quantity / 2)
      table.fault(row, 'total', CAUSES.product(row.cells.total));
    // The total is what was paid, so one that does not divide stays whole.
    if (cents % quantity) return { title: `${quantity} × ${title}`, reference, quantity: 1, cents };
    return { title, reference, quantity, cents: cents / quantity };
  }

  const groups = groupRows(table.rows, (row) => numberKey(row.cells.number) || ` ${row.number}`);
  const orders = groups.flatMap((rows): ImportedOrder | [] => {
    const group = groupReader(table, rows);
    for (const key of ['number', 'dealer', 'date'] as const) group.require(key);
    const number = group.text('number', 40);
    const company_id = group.value('dealer', dealerOf) ?? 0;
    const owner = owners.get(numberKey(number));
    if (owner && company_id && owner !== company_id) table.fault(rows[0], 'number', CAUSES.otherDealer(number));
    if (rows.length > MAX_LINES) table.fault(rows[0], 'number', CAUSES.tooManyLines(number));
    if (owner) return [];
    const repeats = rows.every(
      ({ cells }) => cells.total !== '' && cells.total === rows[0].cells.total && cells.price === '',
    );
    if (rows.length > 1 && repeats && !/regel/i.test(table.headings.total ?? ''))
      table.fault(rows[0], 'total', CAUSES.whoseTotal(rows[0].cells.total));
    const day = group.value('date', (cell) => {
      const read = dayOf(cell);
      return typeof read === 'string' && read > present.today ? CAUSES.future(cell) : read;
    });
    return {
      number: IMPORTED_PREFIX + number,
      company_id,
      day: day ?? '',
      status:
        group.value('status', (cell) => STATUSES.get(fold(plain(cell)).replace(/\.$/, '')) ?? CAUSES.status(cell)) ??
        'Geleverd',
      customer_name: group.text('customer', 200),
      comment: group.text('comment', 2000),
      invoice_number: group.text('invoice', 100) || null,
      lines: rows.map(lineOf),
    };
  });
  table.finish();
  return { orders, known: groups.length - orders.length, unread: table.unread };
}
