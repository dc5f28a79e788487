import { ArrowDownUp, Columns3, Pencil, PencilLine, Trash2 } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react';
import type { CellFault } from '../../../../shared/catalogue/cells/list.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { useHold } from '../../kit/holds.ts';
import { SearchField } from '../../kit/SearchField.tsx';
import { FaultList } from '../../kit/sheets/ImportFaults.tsx';
import { toast } from '../../kit/toast.tsx';
import { CellGrid, type Look, type Selection } from './CellGrid.tsx';
import { type CellCommands, CellInput } from './CellInput.tsx';
import { ColumnDialog, type ColumnRules, SelectionDialog } from './SheetDialogs.tsx';
import { type Arrangement, arrange, copied, type Place, readPasted, span, withBlock, withCells } from './sheet-ops.ts';
import { texts } from './texts.ts';

const MAX_LISTED = 8;

/** How rows with their own headings came in. A fault's place is that in the pasted rows, under those headings. */
export type Pasted = { added: number; changed: number; faults?: CellFault[] };

interface SheetEditorProps extends Look {
  label: string;
  table: Table;
  /** Takes all of a change, or gives its faults. */
  onTable(table: Table): CellFault[] | undefined;
  /** Lays pasted rows over its own, if the first of them holds headings. */
  onRows(rows: string[][]): Pasted | null;
  onUndo(): void;
  columns: ColumnRules;
  /** A cell to go to. */
  goTo?: Place;
  /** More buttons, for the active row. */
  tools?(row: number | undefined): ReactNode;
}

const at = (place: Place): Selection => ({ active: place, corner: place });

/** A list or a table, edited as in a spreadsheet. */
export function SheetEditor({
  onTable,
  onRows,
  onUndo,
  columns,
  goTo,
  tools,
  ...grid
}: SheetEditorProps): ReactElement {
  const { table, titles, marks } = grid;
  const id = useId();
  const [arrangement, setArrangement] = useState<Arrangement>({ search: '' });
  // Rows keep their places on screen while they are edited.
  const [arranged, setArranged] = useState(table);
  if (table.cells.length < arranged.cells.length) setArranged(table);
  const order = useMemo(() => arrange(arranged, arrangement), [arranged, arrangement]);
  const shown = [
    ...order.filter((row) => row < table.cells.length),
    ...[...table.cells.keys()].slice(arranged.cells.length),
  ];

  const [chosen, setChosen] = useState(at({ row: 0, column: 0 }));
  const [typed, setTyped] = useState<string | null>(null);
  const [faults, setFaults] = useState<{ place: string; message: string }[]>([]);
  const [dialog, setDialog] = useState<'selection' | 'add' | 'column' | null>(null);
  const input = useHold<HTMLTextAreaElement>('field', typed !== null && faults.length > 0);
  // A new row exists only after this render, and Enter moves past it.
  const grown = useRef(0);
  grown.current = 0;
  const inside = ({ row, column }: Place): Place => ({
    row: Math.max(0, Math.min(row, shown.length + grown.current)),
    column: Math.max(0, Math.min(column, titles.length - 1)),
  });
  const [active, corner] = [inside(chosen.active), inside(chosen.corner)];
  const index = shown[active.row];
  const cell = table.cells[index ?? -1]?.[active.column] ?? '';
  const range = {
    rows: span(active.row, corner.row).flatMap((row) => shown[row] ?? []),
    columns: span(active.column, corner.column),
  };

  function rearrange(changes: Partial<Arrangement>, place = { row: 0, column: active.column }): void {
    setArrangement({ ...arrangement, ...changes });
    setArranged(table);
    setChosen(at(place));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: only another place moves the selection
  useEffect(() => {
    if (!goTo) return;
    rearrange({ search: '', sort: undefined }, goTo);
    input.current?.focus();
  }, [goTo?.row, goTo?.column]);

  function tell(found: CellFault[] = [], headings = titles, place = texts.place): boolean {
    setFaults(
      found.map(({ row, column, cause }) => ({
        place: row < 0 ? '' : place(row + 1, headings[column]),
        message: cause.nl,
      })),
    );
    return found.length === 0;
  }
  const apply = (next: Table): boolean => tell(onTable(next));
  const put = (block: string[][], place: Place): boolean =>
    apply(withBlock(table, shown, place, block, texts.newColumn));

  const commands: CellCommands = {
    move(rows, by, extend) {
      const from = extend ? corner : active;
      const to = inside({ row: from.row + rows, column: from.column + by });
      setChosen(extend ? { active, corner: to } : at(to));
      return to.row !== from.row || to.column !== from.column;
    },
    enter(text) {
      if (text !== cell && !put([[text]], active)) return false;
      if (text && index === undefined) grown.current = 1;
      setTyped(null);
      return true;
    },
    clear: () => apply(withCells(table, range, () => '')),
    selectAll: () =>
      setChosen({
        active: { row: 0, column: 0 },
        corner: { row: shown.length - 1, column: titles.length - 1 },
        still: true,
      }),
    copy: () => copied(table, range),
    paste(text) {
      const block = readPasted(text);
      const [[only, second] = [], next] = block;
      const headed = next && onRows(block);
      if (headed) {
        if (tell(headed.faults, block[0], texts.pastedPlace)) toast.success(texts.pasted(headed.added, headed.changed));
      } else if (!next && second === undefined && range.rows.length > 0)
        apply(withCells(table, range, () => only ?? ''));
      else put(block, { row: Math.min(active.row, corner.row), column: Math.min(active.column, corner.column) });
    },
    undo: onUndo,
  };

  function select(selection: Selection, again?: boolean): void {
    if (typed !== null && !commands.enter(typed.trim())) return;
    setChosen(selection);
    input.current?.focus({ preventScroll: true });
    if (!again) return;
    setTyped(cell);
    input.current?.setSelectionRange(cell.length, cell.length);
  }
  function keepOrder(): void {
    const cells = arrange(table, { sort, search: '' }).map((row) => table.cells[row] ?? []);
    if (apply({ ...table, cells })) rearrange({ sort: undefined, search: '' });
  }
  function removeRows(): void {
    const gone = new Set(range.rows);
    apply({ ...table, cells: table.cells.filter((_, row) => !gone.has(row)) });
    setChosen(at({ row: Math.min(active.row, corner.row), column: active.column }));
  }

  const { sort, search, within } = arrangement;
  const title = titles[active.column] ?? '';
  const mark = marks.get(`${index} ${active.column}`);
  const none = range.rows.length === 0;
  return (
    <div className="cells-editor">
      <div className="cells-tools">
        <SearchField label={texts.search} delay={120} value={search} onValue={(to) => rearrange({ search: to })} />
        <Select
          label={texts.within}
          hideLabel
          value={within ?? ''}
          onValue={(to) => rearrange({ within: to ? Number(to) : undefined })}
        >
          <option value="">{texts.everywhere}</option>
          {[...titles.entries()].map(([column, name]) => (
            <option key={column} value={column}>
              {texts.inColumn(name)}
            </option>
          ))}
        </Select>
        <div className="row">
          {sort && (
            <Button small icon={ArrowDownUp} onClick={keepOrder}>
              {texts.keepOrder}
            </Button>
          )}
          {tools?.(index)}
          <Button small icon={PencilLine} disabled={none} onClick={() => setDialog('selection')}>
            {texts.selection.title}
          </Button>
          <Button small icon={Columns3} onClick={() => setDialog('add')}>
            {texts.column.add}
          </Button>
          <Button
            small
            icon={Pencil}
            label={texts.column.edit(title)}
            disabled={columns.isFixed(active.column)}
            onClick={() => setDialog('column')}
          />
          <Button
            small
            icon={Trash2}
            label={texts.removeRows(range.rows.length)}
            disabled={none}
            onClick={removeRows}
          />
        </div>
      </div>
      <CellGrid
        {...grid}
        shown={shown}
        selection={{ ...chosen, active, corner }}
        sort={sort}
        onSelect={select}
        onSort={(column) =>
          rearrange({
            sort:
              sort?.column === column && sort.descending ? undefined : { column, descending: sort?.column === column },
          })
        }
        input={(style) => (
          <CellInput
            input={input}
            label={index === undefined ? texts.newCell(title) : texts.place(index + 1, title)}
            describedBy={id}
            style={style}
            cell={cell}
            typed={typed}
            onTyped={(text) => {
              setTyped(text);
              setFaults([]);
            }}
            commands={commands}
          />
        )}
      />
      <p id={id} className={mark ? 'field-error' : 'muted small'}>
        {mark?.message ?? `${texts.count(shown.length, table.cells.length, range.rows.length)} ${texts.hint}`}
      </p>
      {faults.length > 0 && <FaultList faults={faults.slice(0, MAX_LISTED)} count={faults.length} />}
      {dialog === 'selection' && (
        <SelectionDialog
          cells={range.rows.length * range.columns.length}
          onChange={(change) => apply(withCells(table, range, change))}
          onClose={() => setDialog(null)}
        />
      )}
      {(dialog === 'add' || dialog === 'column') && (
        <ColumnDialog
          table={table}
          titles={titles}
          rules={columns}
          column={dialog === 'column' ? active.column : undefined}
          onTable={(next) => apply(next) && rearrange({ sort: undefined, within: undefined }, active)}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
