import { type ReactElement, useMemo } from 'react';
import { editedTable } from '../../../../shared/catalogue/cells/edit.ts';
import type { CellFault } from '../../../../shared/catalogue/cells/list.ts';
import { mergeRows } from '../../../../shared/catalogue/cells/merge-rows.ts';
import type { Fault, Path } from '../../../../shared/catalogue/fault.ts';
import { findName, type Table } from '../../../../shared/engine/link/cells.ts';
import type { History } from '../forms/editing.ts';
import { type Pasted, SheetEditor } from './SheetEditor.tsx';

interface TableSheetProps {
  label: string;
  table: Table;
  /** How many columns its lookups take as keys. */
  keys: number;
  history: History<Table>;
  /** Their paths start at the rows. */
  faults: Fault[];
  opened?: Path;
}

export function TableSheet({ label, table, keys, history, faults, opened = [] }: TableSheetProps): ReactElement {
  const marks = useMemo(
    () => new Map(faults.map(({ path, severity, cause }) => [path.join(' '), { severity, message: cause.nl }])),
    [faults],
  );
  function take(next: Table): CellFault[] | undefined {
    const edited = editedTable(table, next);
    if (!edited.faults) history.replace(edited.value);
    return edited.faults;
  }
  function takeRows([headings = [], ...cells]: string[][]): Pasted | null {
    const names = table.headings.slice(0, keys || 1);
    // An empty table takes the headings of whatever is pasted into it.
    if (table.cells.length === 0 && headings.length > 1 && !/^(vanaf|t\/m|[<>]=)? ?[\d.,]+$/i.test(headings[0] ?? '')) {
      return { added: cells.length, changed: 0, faults: take({ headings, cells }) };
    }
    if (headings.length <= names.length || names.some((name) => findName(headings, name) < 0)) return null;
    const merged = mergeRows(table, { headings, cells }, names);
    return { ...merged, faults: take(merged.table) };
  }
  const [row, column = 0] = opened;
  return (
    <SheetEditor
      label={label}
      table={table}
      titles={table.headings}
      marks={marks}
      columns={{ isFixed: () => false }}
      goTo={typeof row === 'number' ? { row, column: Number(column) } : undefined}
      onTable={take}
      onRows={takeRows}
      onUndo={history.undo}
    />
  );
}
