import type { Cause } from '../../../../shared/text/cause.ts';
import { isAxisName, sizeOf } from './grid-labels.ts';
import type { Block, Placed } from './grid-layout.ts';
import { cellKey, type Sheet, type SheetFault } from './sheet.ts';
import { isUnitsRow } from './table.ts';
import { GRID } from './texts.ts';
import { unreadIn } from './unread.ts';

/** Where the prices that were read are not what someone sees in the workbook: a note per kind, at its first cell. */
export function doubtsAbout({ look }: Sheet, blocks: Block[]): SheetFault[] {
  if (!look) return [];
  const prices = blocks.flatMap(({ cells }) => cells.flat()).filter(({ cell }) => cell !== '');
  const note = (applies: (placed: Placed) => boolean, cause: (count: number) => Cause): SheetFault[] => {
    const found = prices.filter(applies);
    return found.slice(0, 1).map(({ row, column }) => ({ row, column, cause: cause(found.length) }));
  };
  return [
    ...note(({ row, column }) => look.disguised.get(cellKey(row, column)) === 'zero', GRID.unseenZero),
    ...note(({ row, column }) => look.disguised.get(cellKey(row, column)) === 'rounded', GRID.shownRounded),
  ];
}

/** The columns beside a grid that hold more than its labels, and its hidden rows and columns. */
export function unreadAround(sheet: Sheet, blocks: Block[]): SheetFault[] {
  const labels = blocks.flatMap(({ top, side }) => [...top, ...side]);
  const placed = [...labels, ...blocks.flatMap(({ cells }) => cells.flat())];
  const sizes = new Set(labels.map(({ cell }) => sizeOf(cell)?.value));
  return unreadIn(sheet, {
    header: placed.reduce((first, { row }) => Math.min(first, row), Infinity),
    rows: [...new Set(placed.map(({ row }) => row))],
    columns: [...new Set(placed.map(({ column }) => column))],
    repeats: (cell) => sizes.has(sizeOf(cell)?.value ?? 0) || isAxisName(cell) || isUnitsRow([cell]),
  });
}
