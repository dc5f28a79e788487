import { MAX_PARTS_MEGABYTES } from '../../../shared/api/sheets.ts';
import { CELL } from '../../../shared/catalogue/cells/texts.ts';
import { SHAPE, WHOLE } from '../../../shared/catalogue/texts.ts';
import { ON_REQUEST } from '../../../shared/engine/link/cells.ts';
import { amountReader } from '../../../shared/pricing/amount-cells.ts';
import { type DecimalMark, scaleDecimal, shiftDecimal } from '../../../shared/pricing/amount-input.ts';
import type { Part } from '../../../shared/pricing/catalogue.ts';
import { VAT_PERCENT } from '../../../shared/pricing/money.ts';
import { listedPrice } from '../../../shared/pricing/parts.ts';
import { fold } from '../../../shared/text/fold.ts';
import { readYesOrNo } from '../../../shared/text/yes-no.ts';
import { vatStated } from '../core/sheets/grid-labels.ts';
import { type Cell, type Sheet, SheetError, type SheetFault } from '../core/sheets/sheet.ts';
import { readTable, type Table, type TableRow } from '../core/sheets/table.ts';
import { TABLE, UNREAD } from '../core/sheets/texts.ts';
import type { OutputCell } from '../core/sheets/write.ts';
import { type ListedUnit, listedUnit, PER_IN_HEADING, readPack, readPer } from './parts-unit.ts';
import { PARTS } from './texts.ts';

export const PART_COLUMNS = {
  code: { names: ['code', 'artikelcode', 'artikelnummer', 'artikelnr', 'art.nr.', 'sku'], required: true, codes: true },
  name: { names: ['omschrijving', 'artikelomschrijving', 'naam', 'benaming', 'name', 'description'], required: true },
  category: { names: ['categorie', 'artikelgroep', 'groep', 'category'] },
  // Required, since a price per metre that is read as one per piece would go unnoticed.
  unit: { names: ['eenheid', 'unit', 'per', 'prijs per', 'prijseenheid'], required: true },
  price: {
    names: ['prijs', 'prijs excl. btw', 'prijs ex btw', 'adviesprijs', 'brutoprijs', 'price', 'prijs incl. btw'],
    required: true,
    amounts: true,
    qualifier: PER_IN_HEADING,
  },
  net: { names: ['netto', 'net'] },
};

const COLUMNS = {
  ...PART_COLUMNS,
  per: { names: ['per', 'prijs per', 'prijseenheid', 'per aantal', 'prijs per aantal'] },
};
type Key = keyof typeof COLUMNS;

export const MAX_PARTS_BYTES = MAX_PARTS_MEGABYTES * 1e6;
const MAX_CODE = 100;
const MAX_NAME = 200;
const MAX_LEVELS = 6;
/** Of a length's or an area's price that is divided: exact per thousand, and within a cent for any quantity otherwise. */
const SHARE_DECIMALS = 7;
const NO_CATEGORY = 'Overig';

export interface PartsOptions {
  sheet?: string;
  decimal?: DecimalMark;
  /** The prices include VAT, which is taken out. Unless given, a file that says so is refused. */
  vatIncluded?: boolean;
  /** By code in lower case: parts that keep their category and `net` where the file has no such column. */
  known?: Map<string, Part>;
  /** Receives what was not read. */
  unread?: SheetFault[];
  /** Receives where each part's price stands. */
  places?: Omit<SheetFault, 'cause'>[];
}

/** It copies no text that is so already. */
const onOneLine = (cell: Cell): string => String(cell).replace(/\s\s+|[^\S ]/g, ' ');

/** A row's unit, and how many of it the price is for. The unit, a column `per` and the price's heading can each say. */
function unitOf(
  table: Table<Key>,
  row: TableRow<Key>,
  heading: string,
): { listed?: ListedUnit; count: number; pack?: number } {
  const pack = readPack(row.cells.unit);
  const [own, per, headed] = [pack ? `${pack.size ?? ''} stuk`.trim() : row.cells.unit, row.cells.per, heading].map(
    readPer,
  );
  const listed = own?.listed;
  const counts = new Set([own, per, headed].flatMap((said) => said?.count ?? []));
  const otherUnit = [per, headed].some((said) => said?.listed && said.listed !== listed);
  if (!listed || (pack && counts.size === 0)) table.fault(row, 'unit', PARTS.unit(row.cells.unit));
  else if (!per) table.fault(row, 'per', PARTS.per(row.cells.per));
  else if (counts.size > 1 || otherUnit) table.fault(row, row.cells.per === '' ? 'unit' : 'per', PARTS.perDiffers);
  const [count = 1] = counts;
  // Pieces that are priced together are sold as a pack: a cart rounds each piece, and 100 at € 0,125 would cost € 13.
  return count > 1 && listed?.unit === 'ST' && !listed.listed_per
    ? { listed, count: 1, pack: count }
    : { listed, count };
}

/** Reads a list of parts, or throws a `SheetError` with every fault. */
export function readParts(sheets: Sheet[], options: PartsOptions = {}): Part[] {
  const table = readTable(sheets, COLUMNS, options.sheet);
  const heading = table.headings.price ?? '';
  const stated = vatStated({ name: null, rows: [[heading]] }) ?? vatStated(table.titles);
  if (stated === true && options.vatIncluded === undefined) {
    throw new SheetError([{ sheet: table.titles.name, column: table.columns.price, cause: PARTS.withVat }]);
  }
  if (stated === !options.vatIncluded && options.vatIncluded !== undefined) {
    throw new SheetError([{ sheet: table.titles.name, column: table.columns.price, cause: PARTS.otherVat(stated) }]);
  }
  const headedPer = PER_IN_HEADING.exec(fold(heading))?.[1] ?? '';
  // A title may be about some of the parts, so it is not applied.
  const remarks = table.titles.rows.flat().filter((cell) => /\bper \d0+\b/i.test(String(cell)));
  options.unread?.push(...remarks.slice(0, 3).map((cell) => ({ cause: UNREAD.remark(cell) })), ...table.unread);
  const prices = table.rows.map(({ cells }) => cells.price);
  const amountOf = amountReader(prices, { decimal: options.decimal, fractions: true });
  const rowOfCode = new Map<string, number>();
  // Shared between parts, or the categories would take as much memory as all the rest.
  const levelsOfCell = new Map<Cell, string[]>();

  const parts = table.rows.map((row): Part => {
    const text = (key: 'code' | 'name', most: number): string => {
      const value = onOneLine(row.cells[key]);
      if (value === '') table.fault(row, key, TABLE.required(table.headings[key] ?? key));
      if (value.length > most) table.fault(row, key, SHAPE.tooLong(most));
      return value;
    };
    const code = text('code', MAX_CODE);
    const earlier = rowOfCode.get(code.toLowerCase());
    if (/^\d[.,]\d+E\+\d+$/.test(code)) table.fault(row, 'code', PARTS.mangledCode(code));
    else if (earlier && code) table.fault(row, 'code', PARTS.codeTwice(code, earlier));
    else rowOfCode.set(code.toLowerCase(), row.number);

    const levels =
      levelsOfCell.get(row.cells.category) ??
      onOneLine(row.cells.category)
        .split(/ ?[>›»] ?/)
        .filter(Boolean);
    levelsOfCell.set(row.cells.category, levels);
    if (levels.length > MAX_LEVELS) table.fault(row, 'category', PARTS.tooDeep(MAX_LEVELS));
    if (levels.some((level) => level.length > MAX_NAME)) table.fault(row, 'category', SHAPE.tooLong(MAX_NAME));

    const { listed, count, pack } = unitOf(table, row, headedPer);
    const requested = ON_REQUEST.test(`${row.cells.price}`);
    options.places?.push({ sheet: table.titles.name, row: row.number, column: table.columns.price });
    const amount = row.cells.price === '' ? { cause: TABLE.required('prijs') } : amountOf(row.cells.price);
    if (typeof amount !== 'string' && !requested) table.fault(row, 'price', amount.cause, amount.ask);
    else if (Number(amount) <= 0) table.fault(row, 'price', WHOLE.partPrice);

    const net = readYesOrNo(row.cells.net);
    if (net === undefined) table.fault(row, 'net', CELL.yesOrNo(row.cells.net));

    const known = options.known?.get(code.toLowerCase());
    const euros = typeof amount === 'string' && Number(amount) > 0 ? amount : '0';
    const bare = options.vatIncluded ? scaleDecimal(euros, 100, 100 + VAT_PERCENT, 4) : euros;
    return {
      code: known?.code ?? code,
      name: text('name', MAX_NAME),
      category: levels.length > 0 ? levels : (!table.columns.category && known?.category) || [NO_CATEGORY],
      unit: listed?.unit ?? 'ST',
      price: shiftDecimal(count > 1 ? scaleDecimal(bare, 1, count, SHARE_DECIMALS) : bare, listed?.shift ?? 0),
      ...((table.columns.net ? net : known?.net) && { net: true }),
      ...(listed?.listed_per && { listed_per: listed.listed_per }),
      ...(pack && { pack }),
      ...(requested && { on_request: true }),
    };
  });
  table.finish();
  return parts;
}

/** The rows that `readParts` reads back as the same parts. A workbook holds the price as a number. */
export function partRows(parts: Part[], price: (euros: string) => OutputCell = Number): OutputCell[][] {
  return [
    Object.values(PART_COLUMNS).map(({ names }) => names[0]),
    ...parts.map((part) => [
      part.code,
      part.name,
      part.category.join(' > '),
      listedUnit(part),
      part.on_request ? 'op aanvraag' : price(part.listed_per === 'mm' ? part.price : listedPrice(part)),
      part.net ? 'ja' : 'nee',
    ]),
  ];
}
