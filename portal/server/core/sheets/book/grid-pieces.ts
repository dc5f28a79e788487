import { isNoPrice } from '../../../../../shared/pricing/amount-cells.ts';
import { isAxisName, sizeOf } from '../grid-labels.ts';
import type { Block, Placed } from '../grid-layout.ts';
import type { Cell, Sheet, SheetFault } from '../sheet.ts';
import { isUnitsRow } from '../table.ts';
import { unreadIn } from '../unread.ts';
import type { GridRegion } from './grid-region.ts';
import { only, type Page, shownAt, span } from './page.ts';
import { limitFound, type Piece } from './piece.ts';
import { BOOK, nthPrice, SURCHARGES } from './texts.ts';
import { type Line, type Variant, variantsOf } from './variants.ts';
import { isCorner, isExtra, isNumber, isPriceLike, isSize, isWord, namesLimit, namesPrice, pricesIn } from './words.ts';

const placeOn = (sheet: Sheet, row: number, column: number): Placed => ({
  cell: sheet.rows[row - 1]?.[column - 1] ?? '',
  row,
  column,
});
const asName = (cell: Cell): string =>
  isAxisName(cell) && String(cell).length > 1 && isCorner(cell) ? '' : String(cell);

/** The grids of a region that was just found: one per variant, and one for the surcharges along each of its edges. */
export function gridPieces(page: Page, region: GridRegion): { pieces: Piece[]; unread: SheetFault[] } {
  const { sheet } = page;
  const { range, side, twoAxes } = region;
  const place = (row: number, column: number): Placed => placeOn(sheet, row, column);
  const { across, extraColumns, beside } = sortColumns(page, region);
  const { down, extraRows } = sortRows(sheet, region, beside);
  const [tops, sides] = [variantsOf(across), twoAxes ? variantsOf(down) : []];
  limitFound(tops.length * sides.length);
  const above = span(side + 1, range.right).map((column) => page.at(range.top - 1, column));
  const left = span(range.top + 1, range.bottom).flatMap((row) =>
    span(range.left, side).map((at) => place(row, at).cell),
  );
  const corners = span(range.left, region.first - 1).map((column) => place(range.top, column).cell);
  const corner = corners.find(isCorner) ?? corners.find(isAxisName) ?? place(range.top, side).cell;
  // `Hoogte;Kleur;800;900` has the heading of a column where a corner would be.
  const headsSide = beside.some((column) => column > side && column < region.first);
  const labels =
    headsSide && isCorner(corner) && !/[\\/]|\bx\b|[→↓>]/i.test(String(corner))
      ? { corner: '', above, beside: [corner] }
      : { corner, above, beside: left.filter((cell) => isCorner(cell) && String(cell).length > 1) };

  const pieces: Piece[] = [];
  function add(headings: boolean, block: Block, variants: [Variant, number][], unsure = false): void {
    const [{ cell, row } = { cell: '', row: 0 }, second] = block.top;
    const section = region.lines.find((line) => line.row === row)?.section;
    const own = headings && twoAxes ? [section ?? (second ? SURCHARGES : String(cell))] : [];
    const variant = [...variants.map(([{ name }, at]) => name ?? nthPrice(at)), ...own].filter(Boolean);
    const layout = { headings, blocks: [block], labels, notes: [] };
    pieces.push(...perPrice({ layout, variant, numbered: variants.some(([{ name }]) => name === null), unsure }));
  }
  const sizes = ({ lines }: Variant): Placed[] => lines.map(({ size }) => size);
  const unsure = (names: Placed[]): boolean => twoAxes && !names.some(({ cell }) => namesPrice(cell));

  for (const [y, rows] of sides.entries()) {
    for (const [x, columns] of tops.entries()) {
      const cells = rows.lines.map((row) => columns.lines.map((column) => place(row.at, column.at)));
      add(false, { top: sizes(columns), side: sizes(rows), cells }, [
        [rows, y],
        [columns, x],
      ]);
    }
  }
  for (const [x, columns] of extraRows.length > 0 ? tops.entries() : []) {
    const cells = columns.lines.map((column) => extraRows.map(({ row }) => place(row, column.at)));
    add(true, { top: extraRows, side: sizes(columns), cells }, [[columns, x]], unsure(extraRows));
  }
  // Beside sizes that come back, a column on the left names the variants.
  const extras = extraColumns.filter(({ column }) => column > region.first || sides.length === 1);
  for (const [y, rows] of extras.length > 0 ? sides.entries() : []) {
    const cells = rows.lines.map((row) => extras.map(({ column }) => place(row.at, column)));
    add(true, { top: extras, side: sizes(rows), cells }, [[rows, y]], unsure(extras));
  }

  const rows = new Set([...down.map(({ at }) => at), ...extraRows.map(({ row }) => row)]);
  const named = sides.length > 1 || !twoAxes ? beside : [];
  const unread = unreadIn(only(sheet, range), {
    header: range.top,
    rows: [...rows],
    columns: [side, ...named, ...across.map(({ at }) => at), ...extras.map(({ column }) => column)],
    skipped: region.lines.map(({ row }) => row).filter((row) => !rows.has(row)),
    repeats: (cell, row) => isCorner(cell) || String(cell) === String(place(row, side).cell),
  });
  return { pieces, unread };
}

/** `across` are the sizes along the top; `extraColumns` have words there; `beside` stand by the sizes down the side. */
function sortColumns(
  page: Page,
  { range, first, side, lines, subheader }: GridRegion,
): { across: Line[]; extraColumns: Placed[]; beside: number[] } {
  const { sheet } = page;
  const columns = span(range.left, range.right).filter((column) => column !== side);
  const last = columns.findLast((column) => isSize(page.at(range.top, column))) ?? first;
  const found = { across: [] as Line[], extraColumns: [] as Placed[], beside: [] as number[] };
  for (const column of columns) {
    const size = placeOn(sheet, range.top, column);
    const cells = lines.map(({ row }) => page.at(row, column));
    const own = (cell: Cell, at: number): boolean =>
      isPriceLike(cell) && sizeOf(cell)?.value !== (sizeOf(page.at(lines[at]?.row ?? 0, side))?.value ?? 0);
    const priced = column > side && cells.some((cell, at) => own(cell, at) && !isNoPrice(cell));
    const among = column >= first && column <= last;
    const name = subheader ? shownAt(sheet, subheader, column) : shownAt(sheet, range.top - 1, column);
    const open = column > last && size.cell === '' && subheader && name !== '';
    if (
      isSize(size.cell) ||
      open ||
      (among ? size.cell !== '' || priced : priced && !isExtra(size.cell) && !cells.some(isWord))
    ) {
      const free = subheader || !page.isTaken(range.top - 1, column);
      found.across.push({ at: column, size, name: free && !isUnitsRow([name]) ? asName(name) : '' });
      continue;
    }
    if (column < first || (first === side + 1 && side === range.left && cells.every(isWord))) found.beside.push(column);
    if (priced && !namesLimit(size.cell) && !isCorner(size.cell) && !cells.some(isWord)) found.extraColumns.push(size);
  }
  return found;
}

/** `down` are the sizes down the side; `extraRows` have words there. */
function sortRows(
  sheet: Sheet,
  { side, lines, twoAxes }: GridRegion,
  beside: number[],
): { down: Line[]; extraRows: Placed[] } {
  const labels = lines.map(({ row }) => placeOn(sheet, row, side));
  const textOf = (row: number, columns: number[]): string =>
    columns
      .map((column) => asName(shownAt(sheet, row, column)))
      .filter(Boolean)
      .join(' ');
  if (!twoAxes) {
    const extraRows = labels.map((label) => ({
      ...label,
      cell:
        textOf(
          label.row,
          [...beside, side].toSorted((a, b) => a - b),
        ) || label.cell,
    }));
    return { down: [], extraRows };
  }
  const lastSize = labels.findLastIndex(({ cell }) => isSize(cell));
  // `met motor` under each size is a second price for it.
  const [seen, turns] = [new Set<Cell>(), new Set<Cell>()];
  labels.forEach(({ cell }, at) => {
    if (seen.has(cell)) turns.add(cell);
    else if (at < lastSize && isWord(cell)) seen.add(cell);
  });
  const down: Line[] = [];
  const extraRows: Placed[] = [];
  labels.forEach((label, at) => {
    const section = lines[at]?.section ?? '';
    const name = textOf(label.row, beside) || section;
    if (turns.has(label.cell)) down.push({ at: label.row, size: { ...label, cell: '' }, name: String(label.cell) });
    else if (!isExtra(label.cell) || (at < lastSize && !namesPrice(label.cell) && !namesLimit(label.cell)))
      down.push({ at: label.row, size: label, name });
    else if (!namesLimit(label.cell)) extraRows.push(label);
  });
  return { down, extraRows };
}

/** A grid whose cells each hold several prices is as many grids. */
function perPrice(piece: Piece): Piece[] {
  const [block] = piece.layout.blocks;
  const cells = block?.cells.flat() ?? [];
  const counts = cells.flatMap(({ cell }) => pricesIn(cell)?.length ?? []);
  if (!block || counts.length <= cells.filter(({ cell }) => isNumber(cell) && !pricesIn(cell)).length / 2)
    return [piece];
  const count = counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 1;
  const faults = cells
    .filter(({ cell }) => !isNoPrice(cell) && pricesIn(cell)?.length !== count)
    .map(({ cell, row, column }) => ({ row, column, cause: BOOK.otherCount(cell, count) }));
  return span(0, count - 1).map((at) => {
    const own = block.cells.map((row) => row.map((placed) => ({ ...placed, cell: pricesIn(placed.cell)?.[at] ?? '' })));
    return {
      ...piece,
      layout: { ...piece.layout, blocks: [{ ...block, cells: own }] },
      share: { at, of: count },
      faults,
    };
  });
}
