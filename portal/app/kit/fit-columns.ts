/**
 * Lets a table that is too wide for its box break long words, widest column first, until it fits. As a plain style
 * rule, that would also break short words in tables that have room.
 */
export function fitColumns(table: HTMLTableElement): void {
  const rows = [...table.querySelectorAll<HTMLTableRowElement>(':scope > tbody > .table-row')];
  for (const cell of table.querySelectorAll(':scope > tbody > tr > [data-breaks]')) cell.removeAttribute('data-breaks');
  const fits = (): boolean => table.offsetWidth <= (table.parentElement?.clientWidth ?? 0);
  if (fits()) return;
  const columns = [...(rows[0]?.cells ?? [])].filter((cell) => !cell.matches('.nowrap, .cell-right, .cell-end'));
  for (const { cellIndex } of columns.sort((a, b) => b.offsetWidth - a.offsetWidth)) {
    for (const row of rows) row.cells[cellIndex]?.setAttribute('data-breaks', '');
    if (fits()) return;
  }
}
