import { MAX_LINES } from '../../../../shared/api/limits.ts';
import { readSize } from '../../../../shared/engine/size-input.ts';
import { MOUNTING, QUANTITY, REFERENCE } from '../../../../shared/stores/field-steps.ts';
import { readDelimited } from '../../../../shared/text/delimited.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { type Cells, type Column, REMARK } from './house.ts';
import { houseTexts } from './texts.ts';

const MAX_CHARACTERS = 500_000;
/** A title and a date may stand above the headings. */
const HEADING_ROWS = 6;

const ALIASES: Record<string, string[]> = {
  [REFERENCE]: ['ref', 'ruimte', 'kamer', 'raam', 'kozijn', 'merk', 'positie', 'locatie', 'naam', 'omschrijving'],
  [QUANTITY]: ['stuks', 'st', 'qty'],
  [MOUNTING]: ['montage', 'montagetype', 'montagewijze'],
  [REMARK]: ['opmerkingen', 'notitie'],
  breedte: ['b', 'br', 'breed'],
  hoogte: ['h', 'hoog'],
};

const UNITS: Record<string, string> = { millimeter: 'mm', centimeter: 'cm', meter: 'm' };

/** Its sums could pass for the sizes of a window. */
const isTotal = (row: string[]): boolean => row.some((cell) => /^(sub|eind)?tota(a?l|len):?$/i.test(cell));

export interface Pasted {
  rows: Cells[];
  /** What was left out, and why. */
  warning?: string;
}

interface Heading {
  code: string;
  unit?: string;
}

const words = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

function headingOf(cell: string, columns: Column[]): Heading | undefined {
  const [, name = '', unit] = /^(.*?)(?: (?:in )?(mm|cm|m|(?:milli|centi)?meter)s?)?$/.exec(words(cell)) ?? [];
  const column =
    columns.find(({ code, title }) => [words(code), words(title)].includes(name)) ??
    columns.find(({ code }) => Object.hasOwn(ALIASES, fold(code)) && ALIASES[fold(code)]?.includes(name));
  return column && { code: column.code, unit: unit && (UNITS[unit] ?? unit) };
}

/** A heading that says centimetres or metres is no guess, so its sizes are converted. */
function inMillimetres(cell: string, unit?: string): string {
  if (!unit || unit === 'mm' || !/^[\d.,\s]+$/.test(cell)) return cell;
  const sized = `${cell} ${unit}`;
  const read = readSize(sized);
  return read.value === undefined && read.suggestion ? `${read.suggestion}` : sized;
}

function underHeadings(headings: (Heading | undefined)[], titles: string[], body: string[][]): Pasted {
  const used = headings.map((heading, place) =>
    headings.findIndex((other) => other?.code === heading?.code) === place ? heading : undefined,
  );
  // The units may stand in a row of their own.
  const units = (body[0] ?? []).map((cell) => /^\W*(mm|cm|m)\W*$/i.exec(cell)?.[1]?.toLowerCase());
  const ignored = new Set<string>();
  const rows = body
    .slice(units.some(Boolean) && !/\d/.test(`${body[0]}`) ? 1 : 0)
    .filter((row) => row.some(Boolean) && row.join() !== titles.join())
    .map((row) => {
      for (const [place, cell] of row.entries())
        if (cell && !used[place]) ignored.add(titles[place] || houseTexts.unnamed);
      const cells = used.flatMap((to, place) =>
        to ? [[to.code, inMillimetres(row[place] ?? '', to.unit ?? units[place])]] : [],
      );
      return Object.fromEntries(cells);
    });
  return { rows, warning: ignored.size ? houseTexts.ignored([...ignored]) : undefined };
}

function inPlace(table: string[][], targets: Column[]): Pasted {
  // Empty rows in between stay, so that a column that is pasted later still lines up.
  const body = table.slice(0, table.findLastIndex((row) => row.some(Boolean)) + 1);
  const rows = body.map((row) =>
    Object.fromEntries(targets.slice(0, row.length).map(({ code }, place) => [code, row[place] ?? ''])),
  );
  // Cells that do not fit may have shifted all the others, so none are taken.
  return body.some((row) => row.slice(targets.length).some(Boolean))
    ? { rows: [], warning: houseTexts.tooWide }
    : { rows };
}

/**
 * Pasted cells as rows. Headings can name any of `columns`; without them the cells go to `targets`, in order.
 * Null when it is the text of one cell.
 */
export function readPasted(text: string, columns: Column[], targets: Column[]): Pasted | null {
  if (!/[\t\n\r]|;.*;/.test(text.slice(0, MAX_CHARACTERS).trim())) return null;
  const tooLong = { rows: [], warning: houseTexts.tooLong };
  if (text.length > MAX_CHARACTERS) return tooLong;
  const table = readDelimited(text, { maybeColumn: true })
    .rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')))
    .filter((row) => !isTotal(row));
  const candidates = table.slice(0, HEADING_ROWS).map((row) => row.map((cell) => headingOf(cell, columns)));
  const at = candidates.findIndex((headings, row) => {
    const known = headings.filter((heading) => heading !== undefined);
    // 'Kamer' or 'Raam' can also be a reference, so one heading counts only when it is a lone step's.
    return known.length > 1 || (row === 0 && headings.length === 1 && known[0]?.code.startsWith('@') === false);
  });
  const pasted =
    at < 0 ? inPlace(table, targets) : underHeadings(candidates[at] ?? [], table[at] ?? [], table.slice(at + 1));
  if (pasted.rows.length === 0) return { rows: [], warning: pasted.warning ?? houseTexts.noRows };
  return pasted.rows.length > MAX_LINES ? tooLong : pasted;
}
