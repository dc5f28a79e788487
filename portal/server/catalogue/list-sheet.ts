import { LIST_COLUMNS } from '../../../shared/catalogue/check-sheets.ts';
import { isError, type Path } from '../../../shared/catalogue/fault.ts';
import { readOptions } from '../../../shared/catalogue/read-product.ts';
import { SHAPE } from '../../../shared/catalogue/texts.ts';
import { ExpressionError, parseExpression } from '../../../shared/engine/expression.ts';
import { MAX_STEP_OPTIONS, MAX_TABLE_COLUMNS } from '../../../shared/engine/limits.ts';
import { DASH, findName, THOUSANDS_OR_DECIMALS } from '../../../shared/engine/link/cells.ts';
import type { StepOption } from '../../../shared/engine/product.ts';
import type { OptionList } from '../../../shared/pricing/catalogue.ts';
import { fold } from '../../../shared/text/fold.ts';
import { decimalOf } from '../core/sheets/amounts.ts';
import { pickSheet } from '../core/sheets/read.ts';
import { type Cell, firstRow, refuseFile, type Sheet, SheetError, type SheetFault } from '../core/sheets/sheet.ts';
import { TABLE } from '../core/sheets/texts.ts';
import { numbersOf, type OpenSheet, padded, readOpenSheet, textOf } from './open-sheet.ts';
import { readYesOrNo } from './parts-sheet.ts';
import { BOOK, PARTS } from './texts.ts';

type Key = keyof typeof LIST_COLUMNS;

const HEADER_ROWS = 50;
const KEYS = Object.keys(LIST_COLUMNS) as Key[];

const isCode = (heading: Cell): boolean => findName([`${heading}`], LIST_COLUMNS.code) === 0;
const headerOf = (sheet: Sheet): number =>
  sheet.rows.slice(0, firstRow(sheet) + HEADER_ROWS).findIndex((row) => row.some(isCode));

/** An amount or an expression, with a point for each comma that can only be a decimal one. */
function priceIn(cell: string): string {
  const euros = THOUSANDS_OR_DECIMALS.test(cell) ? null : decimalOf(cell);
  if (euros !== null) return padded(euros);
  let source = cell;
  for (let turn = 0; turn < 20; turn++) {
    try {
      parseExpression(source);
      break;
    } catch (error) {
      if (!(error instanceof ExpressionError) || !/^\d,\d/.test(source.slice(error.at - 1))) break;
      source = `${source.slice(0, error.at)}.${source.slice(error.at + 1)}`;
    }
  }
  return source;
}

export interface ListReading {
  list: OptionList;
  sheet: OpenSheet;
  /** The sheet's column for a path from an option. */
  columnOf(path: Path): number | undefined;
}

/** A list of options, or a `SheetError` with every fault. */
export function readList(sheets: Sheet[]): ListReading {
  const found = pickSheet(sheets, (candidate) => headerOf(candidate) >= 0);
  const header = headerOf(found);
  if (header < 0) refuseFile(TABLE.missingColumns([LIST_COLUMNS.code]));
  if ((found.rows[header]?.length ?? 0) > MAX_TABLE_COLUMNS) refuseFile(BOOK.tableTooLarge);
  const sheet = readOpenSheet(found, header, isCode);
  if (sheet.rows.length > MAX_STEP_OPTIONS) refuseFile(SHAPE.tooMany(MAX_STEP_OPTIONS));

  const headings = sheet.headings.map(textOf);
  const places = new Map(KEYS.map((key) => [key, findName(headings, LIST_COLUMNS[key])]));
  if (places.get('title') === -1) places.set('title', findName(headings, 'title'));
  const others = [...headings.keys()].filter((at) => ![...places.values()].includes(at));
  const columnAt = (at: number): Cell[] => sheet.rows.map(({ cells }) => cells[at] ?? '');
  const priceAt = places.get('price') ?? -1;
  const read = numbersOf([priceAt, ...others].flatMap(columnAt));
  const properties = others.map((at) => [headings[at] ?? '', read(columnAt(at))] as const);
  const prices = read(columnAt(priceAt));

  const columnOf = ([key, name]: Path): number | undefined =>
    sheet.columns[key === 'properties' ? headings.indexOf(`${name}`) : (places.get((key ?? 'code') as Key) ?? -1)];
  const faults: SheetFault[] = [];
  const placed = (row: number, path: Path): Omit<SheetFault, 'cause'> => ({
    sheet: sheet.name,
    row: sheet.rows[row]?.number,
    column: columnOf(path),
  });
  const written = sheet.rows.map(({ cells }, row) => {
    const own = Object.fromEntries(KEYS.map((key) => [key, `${cells[places.get(key) ?? -1] ?? ''}`])) as Record<
      Key,
      string
    >;
    const given = (text: string): string => (DASH.test(text) ? '' : text);
    const asks = readYesOrNo(own.asks_ral);
    if (asks === undefined) faults.push({ ...placed(row, ['asks_ral']), cause: PARTS.net(own.asks_ral) });
    const values = properties.flatMap(([name, column]) => (column[row] ? [[name, column[row]]] : []));
    return {
      ...own,
      code: own.code.replace(/\s+/g, ' '),
      title: (places.get('title') === -1 ? own.code : own.title).replace(/\s+/g, ' '),
      hex: given(own.hex).replace(/^(?=[\da-f]{6}$)/i, '#'),
      image: given(own.image)
        .replaceAll('\\', '/')
        .replace(/^(?=[^/]+$)/, 'images/'),
      price: priceIn(given(prices[row] ?? '')),
      lead_days: given(own.lead_days).replace(/^(\d+)(?:[.,]0+)?(?: ?(?:werk)?dag(?:en)?)?$/i, '$1'),
      asks_ral: given(fold(own.asks_ral)) ? asks : null,
      properties: values.length > 0 ? Object.fromEntries(values) : null,
    };
  });
  const dashes = prices.flatMap((cell, row) => (DASH.test(cell) ? row : []));
  if (dashes[0] !== undefined)
    sheet.notes.push({ ...placed(dashes[0], ['price']), cause: BOOK.dashedPrice(dashes.length) });

  const [options, shapeFaults] = readOptions(written);
  for (const {
    path: [row, ...path],
    cause,
  } of shapeFaults.filter(isError)) {
    const key = path[0] as Key;
    faults.push({
      ...placed(Number(row), path),
      cause: cause.en.endsWith('is required') ? TABLE.required(LIST_COLUMNS[key]) : cause,
    });
  }
  if (!options || faults.length > 0) throw new SheetError(faults);
  return { list: { options }, sheet, columnOf };
}

/** The rows that `readList` reads back as the same list. */
export function listRows({ options }: OptionList): string[][] {
  const keys = KEYS.filter((key) => options.some((option) => option[key] !== undefined));
  const names = [...new Set(options.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const cellOf = (option: StepOption, key: Key): string => {
    const value = option[key] ?? '';
    if (typeof value === 'boolean') return value ? 'ja' : 'nee';
    return key === 'price' && /^-?[\d.]+$/.test(`${value}`) ? `${value}`.replace('.', ',') : `${value}`;
  };
  return [
    [...keys.map((key) => LIST_COLUMNS[key]), ...names],
    ...options.map((option) => [
      ...keys.map((key) => cellOf(option, key)),
      ...names.map((name) => textOf(option.properties?.[name] ?? '')),
    ]),
  ];
}
