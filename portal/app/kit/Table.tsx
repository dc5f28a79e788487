import { ArrowDown, ArrowUp, ChevronDown, ChevronsUpDown } from 'lucide';
import { Fragment, type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { classes } from '../../../widget/ui/classes.ts';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { navigate } from '../core/router.ts';
import { dated } from './dated.tsx';
import { fitColumns } from './fit-columns.ts';
import { texts } from './texts.ts';
import type { Sorting } from './useList.ts';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** The server's sort key. */
  sort?: string;
  /** For amounts and counts. */
  align?: 'right';
  /** Keeps a date or a number on one line. */
  nowrap?: boolean;
  /** Left out where the table is narrow, but not yet cards. */
  minor?: boolean;
}

export interface TableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  /** The first is the row's name: the link, and on a phone the card's title. */
  columns: (Column<Row> | false)[];
  rowKey(row: Row): string | number;
  /** Where a click on the row leads. */
  href?(row: Row): string;
  /** Or what it opens. */
  onOpen?(row: Row): void;
  /** Buttons at the end of the row. */
  actions?(row: Row): ReactNode;
  /** A detail row that folds out. */
  expand?(row: Row): ReactNode;
  /** Marks a row red. */
  flagged?(row: Row): boolean;
}

interface Rows<Row> {
  rows: Row[];
  sorting?: Sorting;
  onSort?(key: string): void;
}

const cellClass = <Row,>({ align, nowrap, minor }: Column<Row>): string =>
  classes(align && 'cell-right', nowrap && 'nowrap', minor && 'cell-minor');

function Heading<Row>({ column, sorting, onSort }: Omit<Rows<Row>, 'rows'> & { column: Column<Row> }): ReactElement {
  const { title, sort } = column;
  const direction = sort && sorting?.by === sort ? sorting.direction : undefined;
  return (
    <th
      scope="col"
      className={cellClass(column)}
      aria-sort={direction && (direction === 'asc' ? 'ascending' : 'descending')}
    >
      {sort && onSort ? (
        <button type="button" onClick={() => onSort(sort)}>
          {title}
          <Icon icon={!direction ? ChevronsUpDown : direction === 'asc' ? ArrowUp : ArrowDown} size={13} />
        </button>
      ) : (
        title
      )}
    </th>
  );
}

/** Rows that are at hand; `DataTable` adds the server's search and paging. In a narrow place the rows become cards. */
export function Table<Row>(props: TableProps<Row> & Rows<Row>): ReactElement {
  const { label, rows, rowKey, href, onOpen, actions, expand, flagged, sorting, onSort } = props;
  const columns = props.columns.filter((column) => column !== false);
  const [expanded, setExpanded] = useState<(string | number)[]>([]);
  const toggle = (key: string | number): void =>
    setExpanded((keys) => (keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]));
  const hasEnd = !!(actions || expand);
  const table = useRef<HTMLTableElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other rows need other widths
  useEffect(() => {
    const measure = (): void => {
      if (table.current) fitColumns(table.current);
    };
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, [rows]);

  function click(event: MouseEvent, row: Row): void {
    const onControl =
      event.target instanceof Element && event.target.closest('a,button,input,select,textarea,label,tr dialog');
    if (onControl || String(getSelection())) return;
    if (href) navigate(href(row));
    else if (onOpen) onOpen(row);
    else if (expand) toggle(rowKey(row));
  }

  function name(row: Row, content: ReactNode): ReactNode {
    if (href) {
      return (
        <a className="row-link" href={href(row)}>
          {content}
        </a>
      );
    }
    if (!onOpen) return content;
    return (
      <button type="button" className="row-link" onClick={() => onOpen(row)}>
        {content}
      </button>
    );
  }

  return (
    <div className="table-box">
      <table
        ref={table}
        className={classes('table', (href || onOpen || expand) && 'table-clickable')}
        aria-label={label}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.title} column={column} sorting={sorting} onSort={onSort} />
            ))}
            {hasEnd && (
              <th scope="col">
                <span className="sr-only">{texts.actions}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const key = rowKey(row);
            const open = expanded.includes(key);
            return (
              <Fragment key={key}>
                <tr
                  className={classes('table-row', flagged?.(row) && 'table-flagged')}
                  onClick={(event) => click(event, row)}
                >
                  {columns.map((column, place) => (
                    <td key={column.title} className={cellClass(column)} data-title={column.title}>
                      {place === 0 ? name(row, dated(column.cell(row))) : dated(column.cell(row))}
                    </td>
                  ))}
                  {hasEnd && (
                    <td className="cell-end">
                      <div>
                        {actions?.(row)}
                        {expand && (
                          <Button
                            variant="ghost"
                            small
                            icon={ChevronDown}
                            label={texts.details}
                            aria-expanded={open}
                            onClick={() => toggle(key)}
                          />
                        )}
                      </div>
                    </td>
                  )}
                </tr>
                {open && expand && (
                  <tr className="table-detail">
                    <td colSpan={columns.length + 1}>{expand(row)}</td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
