import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide';
import {
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { numberIn, type Table } from '../../../../shared/engine/link/cells.ts';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { type Arrangement, type Place, span } from './sheet-ops.ts';
import './sheets.css';
import { texts } from './texts.ts';

const ROW_PX = matchMedia('(pointer: coarse)').matches ? 44 : 32;
const NUMBERS_PX = 52;
/** More than the box can show, above and below. */
const DRAWN_ROWS = 44;
const STEP_ROWS = 6;

/** Places on screen: `active` is where typing goes, and `corner` the other end of the selection. */
export interface Selection {
  active: Place;
  corner: Place;
  /** A whole row or column, whose far end is not scrolled to. */
  still?: boolean;
}

export interface Look {
  titles: string[];
  /** A cell as it is read, where that is not as it is typed. */
  show?(cell: string, column: number): ReactNode;
  /** By `row column`. */
  marks: Map<string, { message: string; severity: string }>;
}

interface CellGridProps extends Look {
  label: string;
  table: Table;
  /** The table's rows in the order on screen. An empty one follows, to add to. */
  shown: number[];
  selection: Selection;
  sort: Arrangement['sort'];
  /** `again` is a second click on the active cell. */
  onSelect(selection: Selection, again?: boolean): void;
  onSort(column: number): void;
  input(style: CSSProperties): ReactNode;
}

/** Draws only the rows in view, so that its size does not matter. */
export function CellGrid(props: CellGridProps): ReactElement {
  const { label, table, titles, show, marks, shown, selection, sort, onSelect, onSort, input } = props;
  const { active, corner } = selection;
  const box = useRef<HTMLDivElement>(null);
  const dragging = useRef(false);
  const [scrolled, setScrolled] = useState(0);
  const widths = useMemo(
    () =>
      titles.map((title, at) => {
        const longest = table.cells.slice(0, 300).reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0);
        // A touch screen has larger letters.
        const scale = matchMedia('(pointer: coarse)').matches ? 1.2 : 1;
        return Math.round(Math.min(280, scale * Math.max(104, 8 * title.length + 52, 7.5 * longest + 28)));
      }),
    [titles, table],
  );
  const left = (column: number): number => widths.slice(0, column).reduce((sum, width) => sum + width, NUMBERS_PX);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a move brings the cell into view
  useEffect(() => {
    const view = box.current;
    if (!view || selection.still) return;
    const within = (at: number, start: number, end: number): number => Math.min(Math.max(at, end), start);
    view.scrollTop = within(view.scrollTop, corner.row * ROW_PX, (corner.row + 2) * ROW_PX - view.clientHeight);
    view.scrollLeft = within(
      view.scrollLeft,
      left(corner.column) - NUMBERS_PX,
      left(corner.column + 1) - view.clientWidth,
    );
  }, [corner.row, corner.column]);

  function press(event: MouseEvent, place: Place, other = place): void {
    if (event.button !== 0) return;
    // The focus stays in the sheet's field.
    event.preventDefault();
    dragging.current = place === other;
    const again = [active, corner, other].every(({ row, column }) => row === place.row && column === place.column);
    onSelect({ active: event.shiftKey ? active : place, corner: other, still: place !== other }, again);
  }
  function drag(event: MouseEvent, place: Place): void {
    dragging.current &&= event.buttons === 1;
    if (dragging.current) onSelect({ active, corner: place });
  }
  const between = (at: number, key: keyof Place): boolean => (at - active[key]) * (at - corner[key]) <= 0;

  const first = Math.max(0, Math.min(scrolled, shown.length) - STEP_ROWS);
  const last = Math.min(shown.length, first + DRAWN_ROWS);
  const spacer = (rows: number): ReactNode => rows > 0 && <tr style={{ height: rows * ROW_PX }} />;
  return (
    <div
      ref={box}
      className="cells"
      style={{ '--row': `${ROW_PX}px` } as CSSProperties}
      onScroll={({ currentTarget }) =>
        setScrolled(Math.floor(currentTarget.scrollTop / ROW_PX / STEP_ROWS) * STEP_ROWS)
      }
    >
      <table aria-label={label} aria-rowcount={shown.length + 2} style={{ width: left(widths.length) }}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col" style={{ width: NUMBERS_PX }}>
              <span className="sr-only">{texts.row}</span>
            </th>
            {[...titles.entries()].map(([column, title]) => {
              const order = sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined;
              return (
                <th
                  key={column}
                  scope="col"
                  style={{ width: widths[column] }}
                  aria-sort={order}
                  data-selected={between(column, 'column')}
                >
                  <div>
                    {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard selects a column with Ctrl, Shift and the arrows */}
                    <span
                      onMouseDown={(event) =>
                        press(event, { row: 0, column }, { row: Math.max(0, shown.length - 1), column })
                      }
                    >
                      {title}
                    </span>
                    <button type="button" aria-label={texts.sortBy(title)} onClick={() => onSort(column)}>
                      <Icon icon={order ? (sort?.descending ? ArrowDown : ArrowUp) : ChevronsUpDown} size={13} />
                    </button>
                  </div>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {spacer(first)}
          {span(first, last).map((row) => {
            const index = shown[row];
            return (
              <tr key={row} aria-rowindex={row + 2}>
                <th
                  scope="row"
                  data-selected={between(row, 'row')}
                  onMouseDown={(event) => press(event, { row, column: 0 }, { row, column: titles.length - 1 })}
                >
                  {index === undefined ? '+' : index + 1}
                </th>
                {[...titles.keys()].map((column) => {
                  const cell = table.cells[index ?? -1]?.[column] ?? '';
                  const mark = marks.get(`${index} ${column}`);
                  return (
                    <td
                      key={column}
                      title={mark?.message}
                      data-mark={mark?.severity}
                      data-number={column > 0 && numberIn(cell) !== undefined}
                      data-selected={between(row, 'row') && between(column, 'column')}
                      data-active={row === active.row && column === active.column}
                      onMouseDown={(event) => press(event, { row, column })}
                      onMouseEnter={(event) => drag(event, { row, column })}
                    >
                      {(cell && show?.(cell, column)) || cell}
                    </td>
                  );
                })}
              </tr>
            );
          })}
          {spacer(shown.length - last)}
        </tbody>
      </table>
      {input({ top: (active.row + 1) * ROW_PX, left: left(active.column), width: widths[active.column] })}
    </div>
  );
}
