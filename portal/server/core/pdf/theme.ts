import type { CustomTableLayout, Style } from 'pdfmake/interfaces';

export const INK = '#1f1b18';
export const MUTED = '#69625b';
export const RULE = '#ddd8d1';
const TINT = '#f7f5f2';
export const ACCENT = '#b8430f';

/** In points. Columns get fixed shares of `PAGE_WIDTH`: a flexible one would grow off the page for one long word. */
export const MARGIN = 48;
export const PAGE_WIDTH = 499;
export const GAP = 14;

export const BODY: Style = { font: 'DejaVu', fontSize: 9, lineHeight: 1.15, color: INK };
export const LABEL: Style = { fontSize: 7.5, bold: true, color: MUTED };

/** The widths of `count` equal columns. */
export function share(count: number, width = PAGE_WIDTH): number {
  return (width - GAP * (count - 1)) / count;
}

const ruled = (padding: number): CustomTableLayout => ({
  hLineWidth: (row) => (row === 0 ? 0 : 0.6),
  hLineColor: (row, { table }) => (row === table.headerRows ? INK : RULE),
  vLineWidth: () => 0,
  paddingLeft: (column) => (column === 0 ? 0 : GAP),
  paddingRight: () => 0,
  paddingTop: (row, { table }) => (row < (table.headerRows ?? 0) ? 0 : padding),
  paddingBottom: (row, { table }) => (row < (table.headerRows ?? 0) ? 4 : padding - 1),
});

export const PANEL_PADDING = 10;

export const TABLE_LAYOUTS: Record<string, CustomTableLayout> = {
  lines: ruled(8),
  rows: ruled(5),
  tight: ruled(3),
  panel: {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    fillColor: () => TINT,
    paddingLeft: () => PANEL_PADDING,
    paddingRight: () => PANEL_PADDING,
    paddingTop: () => 8,
    paddingBottom: () => 6,
  },
};
