import type { Cause } from '../../../../shared/text/cause.ts';
import type { Block, Placed } from './grid-layout.ts';
import { cellKey, type Sheet, type SheetFault } from './sheet.ts';
import { GRID } from './texts.ts';

/** Where the prices that were read are not what someone sees in the workbook: a note per kind, at its first cell. */
export function doubtsAbout({ look }: Sheet, blocks: Block[]): SheetFault[] {
  if (!look) return [];
  const prices = blocks.flatMap(({ cells }) => cells.flat()).filter(({ cell }) => cell !== '');
  const note = (applies: (placed: Placed) => boolean, cause: (count: number) => Cause): SheetFault[] => {
    const found = prices.filter(applies);
    return found.slice(0, 1).map(({ row, column }) => ({ row, column, cause: cause(found.length) }));
  };
  return [
    ...note(({ row, column }) => look.hiddenRows.has(row) || look.hiddenColumns.has(column), GRID.hidden),
    ...note(({ row, column }) => look.disguised.get(cellKey(row, column)) === 'zero', GRID.unseenZero),
    ...note(({ row, column }) => look.disguised.get(cellKey(row, column)) === 'rounded', GRID.shownRounded),
  ];
}
