import { ExpressionError, parseExpression } from '../../engine/expression.ts';
import { DASH, findName, type Table, THOUSANDS_OR_DECIMALS } from '../../engine/link/cells.ts';
import type { StepOption } from '../../engine/product.ts';
import { type Cell, decimalOf } from '../../pricing/amount-cells.ts';
import type { Cause } from '../../text/cause.ts';
import { fold } from '../../text/fold.ts';
import { readYesOrNo } from '../../text/yes-no.ts';
import { LIST_COLUMNS } from '../check-sheets.ts';
import { isError, type Path } from '../fault.ts';
import { readOptions } from '../read-product.ts';
import { numbersOf, padded, textOf } from './numbers.ts';
import { CELL } from './texts.ts';

// A list of options, to and from its cells. A file, a paste and the editor all read through this.

export type ListKey = keyof typeof LIST_COLUMNS;
export const LIST_KEYS = Object.keys(LIST_COLUMNS) as ListKey[];

/** Rows and columns count from 0, under the headings. */
export interface CellFault {
  row: number;
  column: number;
  cause: Cause;
}

/** A list's own headings, and what books call those columns, the likeliest first. */
const LIST_HEADINGS: Record<string, RegExp[]> = {
  code: [/^code$/, /code$|nummer$|(^|[ .-]|artikel|doek|kleur|dessin)nr\.?$/],
  titel: [/^(titel|title)$/, /naam$|^(benaming|name|bezeichnung)$/, /^(omschrijving|kleur|dessin)$/],
  meerprijs: [/^meerprijs$/, /^(meerprijs|toeslag|prijs|(mehr|auf)preis)( ?\((€|euro?)\)| €| (in|ex)cl\.? btw)?$/],
};
const INCLUDED = /^(standaard|inbegrepen|inclusief|gratis|geen|(geen|zonder) (meerprijs|toeslag))$/i;
const FIRST_IS_CODE = /^(dessin|ral|type)$/;

/** Per heading of a list, its place in the row. */
export function listColumns(header: Cell[]): Record<string, number> {
  const headings = header.map((cell) => fold(String(cell)));
  const places: Record<string, number> = {};
  for (const [name, forms] of Object.entries(LIST_HEADINGS)) {
    const found = forms.map((form) => headings.findIndex((heading, at) => at !== places.code && form.test(heading)));
    if (name === 'code' && FIRST_IS_CODE.test(headings.find(Boolean) ?? '')) found.push(headings.findIndex(Boolean));
    const place = found.find((at) => at >= 0);
    if (place !== undefined) places[name] = place;
  }
  return places;
}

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

export interface OptionCells {
  /** Null for a row with a fault. */
  options: (StepOption | null)[];
  faults: CellFault[];
  /** The rows whose surcharge is a dash, which is read as none. */
  dashes: number[];
  /** The column for a path from an option, or -1. */
  columnOf(path: Path): number;
}

export function readOptionCells(headings: string[], rows: Cell[][]): OptionCells {
  const places = new Map(LIST_KEYS.map((key) => [key, findName(headings, LIST_COLUMNS[key])]));
  if (places.get('title') === -1) places.set('title', findName(headings, 'title'));
  const others = [...headings.keys()].filter((at) => ![...places.values()].includes(at));
  const columnAt = (at: number): Cell[] => rows.map((cells) => cells[at] ?? '');
  const priceAt = places.get('price') ?? -1;
  const read = numbersOf([priceAt, ...others].flatMap(columnAt));
  const properties = others.map((at) => [headings[at] ?? '', read(columnAt(at))] as const);
  const prices = read(columnAt(priceAt).map((cell) => (INCLUDED.test(`${cell}`) ? '' : cell)));
  const columnOf = ([key, name]: Path): number =>
    key === 'properties' ? headings.indexOf(`${name}`) : (places.get((key ?? 'code') as ListKey) ?? -1);
  const given = (text: string): string => (DASH.test(text) ? '' : text);

  const faults: CellFault[] = [];
  const options = rows.map((cells, row) => {
    const entries = LIST_KEYS.map((key) => [key, `${cells[places.get(key) ?? -1] ?? ''}`]);
    const own = Object.fromEntries(entries) as Record<ListKey, string>;
    const asks = readYesOrNo(own.asks_ral);
    const values = properties.flatMap(([name, column]) => (column[row] ? [[name, column[row]]] : []));
    const [read, found] = readOptions([
      {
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
      },
    ]);
    for (const { path, cause } of found.filter(isError)) {
      const why = cause.en.endsWith('is required') ? CELL.required(LIST_COLUMNS[path[1] as ListKey]) : cause;
      faults.push({ row, column: columnOf(path.slice(1)), cause: why });
    }
    if (own.price.endsWith('%')) faults.push({ row, column: priceAt, cause: CELL.percentage(own.price) });
    if (asks !== undefined) return read?.[0] ?? null;
    faults.push({ row, column: columnOf(['asks_ral']), cause: CELL.yesOrNo(own.asks_ral) });
    return null;
  });
  return { options, faults, dashes: prices.flatMap((cell, row) => (DASH.test(cell) ? row : [])), columnOf };
}

export function cellOf(option: StepOption, key: ListKey): string {
  const value = option[key] ?? '';
  if (typeof value === 'boolean') return value ? 'ja' : 'nee';
  return key === 'price' && /^-?[\d.]+$/.test(`${value}`) ? `${value}`.replace('.', ',') : `${value}`;
}

/** The columns that hold anything, and those named in `more`. */
export function listCells(options: StepOption[], more: string[] = []): Table {
  const keys = LIST_KEYS.filter(
    (key) => more.includes(LIST_COLUMNS[key]) || options.some((option) => option[key] !== undefined),
  );
  const own = keys.map((key): string => LIST_COLUMNS[key]);
  const properties = options.flatMap((option) => Object.keys(option.properties ?? {}));
  const names = [...new Set([...more.filter((name) => !own.includes(name)), ...properties])];
  return {
    headings: [...own, ...names],
    cells: options.map((option) => [
      ...keys.map((key) => cellOf(option, key)),
      ...names.map((name) => textOf(option.properties?.[name] ?? '')),
    ]),
  };
}
