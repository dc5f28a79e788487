import type { Grid, SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { hasSizes, transpose } from '../../../../shared/pricing/grid.ts';
import type { Stated } from '../../core/sheets/book/find.ts';
import type { Piece } from '../../core/sheets/book/piece.ts';
import { ASK } from '../../core/sheets/book/texts.ts';
import { gridOf, unitStated } from '../../core/sheets/read-grid.ts';
import { type Sheet, SheetError } from '../../core/sheets/sheet.ts';
import { GRID } from '../../core/sheets/texts.ts';
import { withRequests } from '../grid-cells.ts';
import type { Answers, BookAnswers, Found } from './found.ts';

/** The largest size of a real grid, in millimetres. In the other unit it would mostly lie outside these. */
const PLAUSIBLE = { least: 600, most: 14_000 };

type Reading = Pick<Found, 'grid' | 'unit' | 'turned' | 'questions' | 'doubts' | 'faults'>;

/** Reads a grid's cells. Its own answers go before what the page states, and that before the answers for the book. */
export function readFoundGrid(sheet: Sheet, piece: Piece, stated: Stated, own: Answers, book: BookAnswers): Reading {
  const { layout } = piece;
  const told = unitStated(layout) ?? stated.unit;
  const chosen = own.unit ?? told ?? book.unit;
  const vat = own.vatIncluded ?? stated.vat ?? book.vatIncluded;
  const reading: Reading = { questions: [], doubts: [], faults: [] };
  const ask = (open: unknown, question: Found['questions'][number]): void =>
    void (open && reading.questions.push(question));
  ask(!chosen, { ask: 'unit', cause: ASK.unit });
  ask(vat === undefined, { ask: 'vatIncluded', cause: ASK.vat });
  ask(piece.numbered && !own.name, { ask: 'name', cause: ASK.name });
  if (told && book.unit && told !== book.unit && !own.unit) reading.doubts.push({ cause: GRID.ownUnit(told) });

  // Until it is answered, sizes in the thousands are tried as millimetres.
  const trial = layout.blocks.some(({ side }) => side.some(({ cell }) => /\d[. ]?\d{3}/.test(String(cell))))
    ? 'mm'
    : 'cm';
  const unit: SizeUnit = chosen ?? trial;
  try {
    if (piece.faults?.length) throw new SheetError(piece.faults);
    const { labelled, notes, ...read } = gridOf(sheet, layout, { unit, decimal: own.decimal ?? book.decimal });
    const grid = withRequests(read);
    const sized = hasSizes(grid.columns);
    const most = largest(grid);
    const odd = most < PLAUSIBLE.least || most > PLAUSIBLE.most;
    ask(odd && chosen && !told && !own.unit, { ask: 'unit', cause: ASK.oddUnit(unit, most) });
    const turned = own.turned ?? book.turned;
    ask(sized && !labelled && turned === undefined, { ask: 'turned', cause: ASK.axes });
    const upright = sized && !labelled && turned ? transpose(grid) : grid;
    reading.doubts.push(...notes);
    if (sized && !labelled && turned !== undefined) reading.turned = turned;
    return { ...reading, unit, grid: vat === undefined ? upright : { ...upright, vat_included: vat } };
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    const unclear = error.faults.find((fault) => fault.ask === 'decimal');
    if (unclear) reading.questions.push({ ask: 'decimal', cause: unclear.cause });
    return { ...reading, unit, faults: error.faults.map((fault) => ({ sheet: sheet.name, ...fault })) };
  }
}

function largest({ rows, columns }: Grid): number {
  return Math.max(...rows, ...(hasSizes(columns) ? columns : []));
}

/** Two grids whose sizes follow on, as one. */
export function joinGrids(first: Grid, second: Grid): Grid {
  const union = <T>(a: T[], b: T[]): T[] => [...new Set([...a, ...b])];
  const rows = union(first.rows, second.rows).sort((a, b) => a - b);
  const labels = union<number | string>(first.columns, second.columns);
  const columns = hasSizes(first.columns) ? labels.sort((a, b) => Number(a) - Number(b)) : labels;
  const priceIn = (grid: Grid, row: number, column: number | string): number | null =>
    grid.cents[grid.rows.indexOf(row)]?.[(grid.columns as unknown[]).indexOf(column)] ?? null;
  const cents = rows.map((row) => columns.map((column) => priceIn(first, row, column) ?? priceIn(second, row, column)));
  const requests = [...(first.requests ?? []), ...(second.requests ?? [])];
  return { ...first, rows, columns: columns as Grid['columns'], cents, ...(requests.length > 0 && { requests }) };
}
