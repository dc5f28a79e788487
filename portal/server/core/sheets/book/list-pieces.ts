import { isNoPrice } from '../../../../../shared/pricing/amount-cells.ts';
import { dimensionsIn, sizeOf } from '../grid-labels.ts';
import type { Block, Placed } from '../grid-layout.ts';
import type { Sheet, SheetFault } from '../sheet.ts';
import { isInterlude, isUnitsRow } from '../table.ts';
import { unreadIn } from '../unread.ts';
import type { ListRegion } from './list-region.ts';
import { only, shownAt, span } from './page.ts';
import { limitFound, type Piece } from './piece.ts';
import { isCorner, isNumber, isPriceLike, isSize, isWord, namesColumn, namesLimit, namesPrice } from './words.ts';

/** The grids among rows under headings: prices by one size, or a row per width and height. None for anything else. */
export function listPieces(sheet: Sheet, { range, sections }: ListRegion): { pieces: Piece[]; unread: SheetFault[] } {
  const { rows: own } = only(sheet, range, sections);
  const place = (row: number, column: number): Placed => ({ cell: shownAt(sheet, row, column), row, column });
  const header = span(range.left, range.right).map((column) => place(range.top, column));
  const body = span(range.top + 1, range.bottom).filter((row) => {
    const cells = own[row - 1] ?? [];
    return !isUnitsRow(cells) && cells.join() !== own[range.top - 1]?.join();
  });
  const skipped = body.filter((row) => isInterlude(sheet, own[row - 1] ?? [], row));
  const rows = body.filter((row) => !isInterlude(sheet, own[row - 1] ?? [], row));
  const mostly = (heading: Placed, test: typeof isSize): boolean => {
    const cells = rows.map((row) => place(row, heading.column).cell).filter((cell) => cell !== '');
    return cells.length > 0 && cells.filter(test).length * 2 >= cells.length;
  };
  const axes = header.filter(
    (heading) => (heading.cell === '' ? heading === header[0] : isCorner(heading.cell)) && mostly(heading, isSize),
  );
  const others = header.filter((heading) => !axes.includes(heading) && heading.cell !== '');
  const amounts = others.filter(
    (heading) =>
      !namesLimit(heading.cell) &&
      (namesPrice(heading.cell) || (!namesColumn(heading.cell) && mostly(heading, isPriceLike))),
  );
  const [width, height] = ['width', 'height'].map((name) => axes.find(({ cell }) => dimensionsIn(cell)[0] === name));
  const [axis] = axes;
  const priced = rows.some((row) => amounts.some(({ column }) => isNumber(place(row, column).cell)));
  if (!axis || !priced || axes.length > (width && height ? 2 : 1)) return { pieces: [], unread: [] };

  // Where sizes come back, the columns of words or the headings in between tell the grids apart.
  const sizesOf = (row: number): string => axes.map(({ column }) => sizeOf(place(row, column).cell)?.value).join();
  const repeats = new Set(rows.map(sizesOf)).size < rows.length;
  const naming = repeats
    ? others.filter((heading) => mostly(heading, (cell) => isWord(cell) || !(isNumber(cell) || isNoPrice(cell))))
    : [];
  const groups = new Map<string, number[]>();
  let section = '';
  const headed = new Set(repeats ? sections : []);
  for (const row of [...rows, ...headed].sort((a, b) => a - b)) {
    if (headed.has(row)) section = header.map(({ column }) => sheet.rows[row - 1]?.[column - 1] ?? '').join('');
    else {
      const name = [section, ...naming.map(({ column }) => place(row, column).cell)].join(' ').trim();
      if (!groups.get(name)?.push(row)) groups.set(name, [row]);
    }
  }

  const stated = amounts.filter(({ cell }) => namesPrice(cell));
  const prices = (width && height && stated.length > 0 ? stated : amounts).filter(
    (heading) => !naming.includes(heading),
  );
  const unsure = stated.length === 0;
  // Where most names have one row, it is a list of things that happen to have a size.
  if (groups.size > 2 && groups.size * 2 > rows.length) return { pieces: [], unread: [] };
  limitFound(groups.size * (width && height ? prices.length : 1));
  const pieces = [...groups].flatMap(([name, lines]): Piece[] => {
    const variant = name ? [name] : [];
    if (!width || !height) {
      const cells = lines.map((row) => prices.map(({ column }) => place(row, column)));
      const block = { top: prices, side: lines.map((row) => place(row, axis.column)), cells };
      const labels = { corner: axis.cell, above: [], beside: [] };
      return [{ layout: { headings: true, blocks: [block], labels, notes: [] }, variant, unsure }];
    }
    const labels = { corner: `${height.cell} \\ ${width.cell}`, above: [], beside: [] };
    return prices.map((price) => {
      const blocks = lines.map(
        (row): Block => ({
          top: [place(row, width.column)],
          side: [place(row, height.column)],
          cells: [[place(row, price.column)]],
        }),
      );
      const named = prices.length > 1 ? [...variant, String(price.cell)] : variant;
      return { layout: { headings: false, blocks, labels, notes: [] }, variant: named, unsure };
    });
  });
  const columns = [...axes, ...prices, ...naming].map(({ column }) => column);
  return { pieces, unread: unreadIn(only(sheet, range), { header: range.top, rows, columns, skipped }) };
}
