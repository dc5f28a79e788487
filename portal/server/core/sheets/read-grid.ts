import { amountReader, isNoPrice } from '../../../../shared/pricing/amount-cells.ts';
import { type DecimalMark, decimalToCents } from '../../../../shared/pricing/amount-input.ts';
import type { Grid, SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { MAX_GRID_SIZES, MAX_SIZE_MM, MILLIMETRES, transpose } from '../../../../shared/pricing/grid.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import { doubtsAbout, unreadAround } from './grid-doubts.ts';
import { dimensionsIn, sizeOf, topDimension, unitIn, vatStated } from './grid-labels.ts';
import { type Block, findLayout, findTurnedLayout, type Layout, type Placed } from './grid-layout.ts';
import { pickSheet } from './read.ts';
import { cellKey, type Sheet, SheetError, type SheetFault } from './sheet.ts';
import { hasTable, tableOn } from './table.ts';
import { GRID, TABLE } from './texts.ts';
import { unreadSheets } from './unread.ts';

export interface GridOptions {
  /** Without it, the unit that the file states, or else millimetres. */
  unit?: SizeUnit;
  sheet?: string;
  decimal?: DecimalMark;
  /** The columns are headings, even where they look like sizes. */
  headings?: boolean;
}

export interface GridReading {
  grid: Grid;
  /** Where a price was written, by its row and column in the grid. */
  cellAt(row: number, column: number): (Placed & { sheet: string | null }) | undefined;
  /** The file says which axis is the width, and the widths are now the columns. */
  labelled: boolean;
  statedUnit: SizeUnit | null;
  statedVat: boolean | null;
  notes: SheetFault[];
  unread: SheetFault[];
}

const PRICE_LIST = {
  width: { names: ['breedte', 'b', 'width', 'breite'], required: true },
  height: { names: ['hoogte', 'uitval', 'h', 'height', 'drop', 'höhe'], required: true },
  price: {
    names: ['prijs', 'adviesprijs', 'bedrag', 'price', 'preis', 'prijs incl. btw', 'prijs excl. btw'],
    required: true,
    amounts: true,
  },
};

/** A supplier's price grid in any of its usual forms. Throws a `SheetError` with every fault. */
export function readGrid(sheets: Sheet[], options: GridOptions = {}): GridReading {
  const holdsGrid = (sheet: Sheet): boolean => isPriceList(sheet) || findLayout(sheet.rows, options.headings) !== null;
  const sheet = pickSheet(sheets, holdsGrid, options.sheet);
  const layout = isPriceList(sheet)
    ? listLayout(sheet)
    : (findLayout(sheet.rows, options.headings) ?? findTurnedLayout(sheet.rows));
  if (!layout) throw new SheetError([{ sheet: sheet.name, cause: GRID.notFound }]);
  return {
    ...gridOf(sheet, layout, options),
    statedVat: vatStated(sheet),
    unread: [...(layout.unread ?? unreadAround(sheet, layout.blocks)), ...unreadSheets(sheets, [sheet])],
  };
}

function firstSizes({ blocks, headings }: Layout): Placed[] {
  return blocks.slice(0, 1).flatMap(({ top, side }) => (headings ? side : [...top, ...side]));
}

/** The unit that a grid's corner, the names of its axes or its sizes give. */
export function unitStated(layout: Layout): SizeUnit | undefined {
  const { labels, headings } = layout;
  const axisNames = [...labels.above, ...labels.beside].filter((cell) => dimensionsIn(cell).length > 0);
  return unitIn([labels.corner, ...(headings ? [] : axisNames), ...firstSizes(layout).map(({ cell }) => cell)]);
}

/** Reads the cells of a grid that was found on a sheet. */
export function gridOf(sheet: Sheet, layout: Layout, options: GridOptions): Omit<GridReading, 'statedVat' | 'unread'> {
  const inSheet = (faults: SheetFault[]): SheetFault[] => faults.map((fault) => ({ ...fault, sheet: sheet.name }));
  const { labels, headings, blocks } = layout;
  const statedUnit = unitStated(layout);
  const unit = options.unit ?? statedUnit ?? 'mm';
  if (statedUnit && statedUnit !== unit) {
    const { row, column } = firstSizes(layout)[0] ?? {};
    throw new SheetError(inSheet([{ row, column, cause: GRID.otherUnit(statedUnit, unit) }]));
  }

  const faults: SheetFault[] = [];
  const { grid, cells } = assemble(withMergedPrices(layout, sheet), unit, options.decimal, faults);
  if (faults.length > 0) throw new SheetError(inSheet(faults));

  const notes = [...layout.notes];
  const top = headings ? null : topDimension(labels);
  const turned = top === 'height';
  if (turned && /x/i.test(String(labels.corner))) notes.push({ cause: GRID.turned });
  if (!headings && !top && dimensionsIn(labels.corner)[0] === 'width') notes.push({ cause: GRID.unclearAxes });
  return {
    grid: turned ? transpose(grid) : grid,
    cellAt(row, column): ReturnType<GridReading['cellAt']> {
      const placed = turned ? cells[column]?.[row] : cells[row]?.[column];
      return placed && { ...placed, sheet: sheet.name };
    },
    labelled: top !== null,
    statedUnit: statedUnit ?? null,
    notes: inSheet([...notes, ...doubtsAbout(sheet, blocks)]),
  };
}

/** Width and height stand side by side as headings, so each row is one price. */
function isPriceList(sheet: Sheet): boolean {
  const { width, height } = PRICE_LIST;
  if (!hasTable(sheet, { width, height })) return false;
  return hasTable(sheet, PRICE_LIST) || findLayout(sheet.rows)?.headings !== false;
}

function listLayout(sheet: Sheet): Layout {
  const table = tableOn(sheet, PRICE_LIST);
  const rows = table.rows.filter(({ cells }) => cells.height !== '' || cells.price !== '');
  table.finish();
  const blocks = rows.map(({ number, cells }): Block => {
    const at = (key: keyof typeof PRICE_LIST): Placed => ({
      cell: cells[key],
      row: number,
      column: table.columns[key],
    });
    return { top: [at('width')], side: [at('height')], cells: [[at('price')]] };
  });
  const corner = `${table.headings.height} \\ ${table.headings.width}`;
  return { headings: false, blocks, labels: { corner, above: [], beside: [] }, notes: [], unread: table.unread };
}

/** A price that is merged over several sizes holds for each of them. A merged label or remark is no price. */
function withMergedPrices(layout: Layout, { look }: Sheet): Layout {
  if (!look?.merged.size) return layout;
  const blocks = layout.blocks.map((block): Block => {
    const own = new Map(block.cells.flat().map(({ cell, row, column }) => [cellKey(row, column), cell]));
    const filled = (placed: Placed): Placed => {
      const first = look.merged.get(cellKey(placed.row, placed.column));
      const cell = first && own.get(cellKey(first.row, first.column));
      return cell === undefined ? placed : { ...placed, ...first, cell };
    };
    return { ...block, cells: block.cells.map((row) => row.map(filled)) };
  });
  return { ...layout, blocks };
}

type Label = number | string;

function assemble(
  { blocks, headings }: Layout,
  unit: SizeUnit,
  decimal: DecimalMark | undefined,
  faults: SheetFault[],
): { grid: Grid; cells: (Placed | undefined)[][] } {
  const amountOf = amountReader(
    blocks.flatMap(({ cells }) => cells.flat().map(({ cell }) => cell)),
    { decimal },
  );
  const centsOf = ({ cell, row, column }: Placed): number | null => {
    const amount = isNoPrice(cell) ? null : amountOf(cell);
    if (typeof amount === 'string') return decimalToCents(amount);
    if (amount) faults.push({ row, column, ...amount });
    return null;
  };

  const columns = new Set<Label>();
  const prices = new Map<number, Map<Label, { cents: number | null; placed: Placed }>>();
  for (const block of blocks) {
    const top = headings ? readHeadings(block.top, faults) : readSizes(block.top, unit, faults);
    const side = readSizes(block.side, unit, faults);
    for (const label of top) if (label !== null) columns.add(label);
    block.cells.forEach((cells, rowIndex) => {
      const size = side[rowIndex] ?? null;
      const known = (size !== null && prices.get(size)) || new Map();
      if (size !== null) prices.set(size, known);
      cells.forEach((placed, columnIndex) => {
        const cents = centsOf(placed);
        const label = top[columnIndex] ?? null;
        const earlier = known.get(label);
        if (label === null) return;
        if (!earlier) known.set(label, { cents, placed });
        else if (earlier.cents !== cents) {
          faults.push({ row: placed.row, column: placed.column, cause: GRID.pricedTwice(earlier.placed.row) });
        }
      });
    });
  }

  if (Math.max(columns.size, prices.size) > MAX_GRID_SIZES) {
    throw new SheetError([{ cause: GRID.tooLarge(MAX_GRID_SIZES) }]);
  }
  const ascending = (a: Label, b: Label): number => Number(a) - Number(b);
  const rows = [...prices.keys()].sort(ascending);
  const labels = headings ? [...columns] : [...columns].sort(ascending);
  const read = rows.map((size) => labels.map((label) => prices.get(size)?.get(label)));
  const cents = read.map((row) => row.map((cell) => cell?.cents ?? null));
  if (faults.length === 0 && cents.every((row) => row.every((cell) => cell === null))) {
    faults.push({ cause: GRID.noPrices });
  }
  const cells = read.map((row) => row.map((cell) => cell?.placed));
  return { grid: { columns: labels as Grid['columns'], rows, cents }, cells };
}

function readHeadings(labels: Placed[], faults: SheetFault[]): (string | null)[] {
  const seen = new Set<string>();
  return labels.map(({ cell, row, column }) => {
    const heading = String(cell).replace(/\s+/g, ' ');
    const cause = heading === '' ? TABLE.spills : seen.has(heading.toLowerCase()) && TABLE.columnTwice(heading);
    seen.add(heading.toLowerCase());
    if (cause) faults.push({ row, column, cause });
    return cause ? null : heading;
  });
}

/** Sizes may rise or fall, but one that breaks the order is a typing error. */
function readSizes(labels: Placed[], unit: SizeUnit, faults: SheetFault[]): (number | null)[] {
  const sizes = labels.map(({ cell }) => sizeOf(cell));
  const exacts = sizes.map((size) => (size ? size.value * MILLIMETRES[size.unit ?? unit] : Number.NaN));
  const turns = exacts.slice(1).map((exact, index) => Math.sign(exact - (exacts[index] ?? 0)) || 0);
  const falling = turns.reduce((sum, turn) => sum + turn, 0) < 0;
  const seen = new Set<number>();
  let before: { mm: number; placed: Placed } | undefined;
  return labels.map((placed, index) => {
    const { cell, row, column } = placed;
    const refuse = (cause: Cause): null => {
      faults.push({ row, column, cause });
      return null;
    };
    const size = sizes[index];
    if (!size) return refuse(cell === '' ? GRID.noSize : GRID.notASize(cell));
    const exact = exacts[index] ?? 0;
    const mm = Math.round(exact);
    if (Math.abs(exact - mm) > 1e-6 || mm < 1 || mm > MAX_SIZE_MM) return refuse(GRID.oddSize(cell, size.unit ?? unit));
    if (seen.has(mm)) return refuse(GRID.twice(cell));
    const previous = before;
    seen.add(mm);
    before = { mm, placed };
    return previous && mm < previous.mm !== falling ? refuse(GRID.outOfOrder(cell, previous.placed.cell)) : mm;
  });
}
