import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import {
  compareGrids,
  describeDifference,
  formatShare,
  likelyTypos,
  priceLookup,
} from '../../../../shared/catalogue/compare-grids.ts';
import { parseCents } from '../../../../shared/pricing/amount-input.ts';
import type { Grid } from '../../../../shared/pricing/catalogue.ts';
import { type GridPlace, hasSizes } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { toast } from '../../kit/toast.tsx';
import './grids.css';
import { texts } from './texts.ts';

/** A grid can have 250,000 cells; the page holds one block of them. */
const BLOCK = { row: 40, column: 25 };
const MAX_CENTS = 100_000_000;
const decimals = new Intl.NumberFormat('nl-NL', { minimumFractionDigits: 2 });
const amount = (cents: number | null): string => (cents === null ? '' : decimals.format(cents / 100));

interface GridTableProps {
  grid: Grid;
  live: Grid | null;
  /** The names of the axes, where a product gives them. */
  axes?: { rows: string; columns: string | null };
  /** Makes the cells editable. */
  onCell?(place: GridPlace, cents: number | null): void;
}

function changeOf(before: number | null, now: number | null): string {
  if (before === now) return '';
  if (before === null) return texts.isNew;
  return now === null || before === 0 ? texts.was(amount(before)) : formatShare(now / before - 1);
}

function CellInput({
  id,
  label,
  cents,
  onCents,
}: {
  id: string;
  label: string;
  cents: number | null;
  onCents(cents: number | null): void;
}): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(): void {
    if (typed === null) return;
    const empty = /^\s*[-–x]?\s*$/i.test(typed);
    const read = empty ? null : parseCents(typed);
    if (!empty && (read === null || Math.abs(read) > MAX_CENTS)) toast.error(texts.notAnAmount(typed));
    else if (read !== cents) onCents(read);
    setTyped(null);
  }
  return (
    <input
      id={id}
      aria-label={label}
      inputMode="decimal"
      autoComplete="off"
      placeholder="–"
      value={typed ?? amount(cents)}
      onChange={(event) => setTyped(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={commit}
      onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setTyped(null))}
    />
  );
}

/** A grid with its axes named, each price's change against the live grid, and its likely typing errors marked. */
export function GridTable({ grid, live, axes, onCell }: GridTableProps): ReactElement {
  const id = useId();
  const [at, setAt] = useState<GridPlace & { focus?: boolean }>({ row: 0, column: 0 });
  const suspects = useMemo(() => likelyTypos(live, grid), [live, grid]);
  const flagged = useMemo(() => new Set(suspects.map(({ row, column }) => `${row} ${column}`)), [suspects]);
  const difference = useMemo(() => live && compareGrids(live, grid), [live, grid]);
  const livePrice = useMemo(() => priceLookup(live), [live]);
  const cellId = ({ row, column }: GridPlace): string => `${id}${row}-${column}`;
  useEffect(() => {
    if (at.focus) document.getElementById(`${id}${at.row}-${at.column}`)?.focus();
  }, [at, id]);

  const twoAxes = hasSizes(grid.columns);
  const names = {
    row: axes?.rows || (twoAxes ? texts.height : texts.anySize),
    column: twoAxes ? axes?.columns || texts.width : null,
  };
  const labels = { row: grid.rows, column: grid.columns };
  const start = (axis: keyof GridPlace): number =>
    at[axis] < labels[axis].length ? at[axis] - (at[axis] % BLOCK[axis]) : 0;
  const shown = (axis: keyof GridPlace): [number, number | string][] =>
    [...labels[axis].entries()].slice(start(axis), start(axis) + BLOCK[axis]);

  const blockSelect = (axis: keyof GridPlace): ReactElement | false =>
    labels[axis].length > BLOCK[axis] && (
      <Select
        label={texts.part(names[axis] ?? texts.grid)}
        value={start(axis)}
        onValue={(to) => setAt({ ...at, [axis]: Number(to), focus: false })}
      >
        {labels[axis].flatMap((label, index, all) =>
          index % BLOCK[axis] ? (
            []
          ) : (
            <option key={label} value={index}>
              {label} – {all[index + BLOCK[axis] - 1] ?? all.at(-1)}
            </option>
          ),
        )}
      </Select>
    );

  function move(event: KeyboardEvent, { row, column }: GridPlace): void {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!step || grid.rows[row + step] === undefined) return;
    event.preventDefault();
    setAt({ row: row + step, column, focus: true });
  }

  function showSuspect(): void {
    const next = suspects.find(({ row, column }) => (row - at.row || column - at.column) > 0) ?? suspects[0];
    if (next) setAt({ ...next, focus: true });
  }

  function cell(place: GridPlace, size: number, label: number | string): ReactElement {
    const cents = grid.cents[place.row]?.[place.column] ?? null;
    const before = live ? livePrice(size, label) : cents;
    const suspect = flagged.has(`${place.row} ${place.column}`);
    const note = [changeOf(before, cents), suspect && texts.suspect].filter(Boolean).join(' · ');
    return (
      <td
        key={label}
        data-suspect={suspect}
        data-changed={before !== cents}
        title={before !== null && before !== cents ? texts.was(amount(before)) : undefined}
        onKeyDown={onCell && ((event) => move(event, place))}
      >
        {onCell ? (
          <CellInput
            id={cellId(place)}
            label={texts.cell(`${names.row} ${size}`, `${names.column ?? ''} ${label}`.trim())}
            cents={cents}
            onCents={(next) => onCell(place, next)}
          />
        ) : (
          <span id={cellId(place)} tabIndex={-1}>
            {amount(cents) || '–'}
          </span>
        )}
        {note && <small>{note}</small>}
      </td>
    );
  }

  const caption = texts.axes(names.row, names.column);
  return (
    <>
      {suspects.length > 0 && (
        <Notice
          tone="warning"
          action={
            <Button small onClick={showSuspect}>
              {texts.showSuspect}
            </Button>
          }
        >
          {texts.suspectNote(suspects.length)}
        </Notice>
      )}
      {!onCell && !!difference?.removed && <Notice tone="warning">{texts.lapsed(difference.removed)}</Notice>}
      <div className="grid-head">
        <p>
          <strong>{caption}</strong>{' '}
          <span className="muted">
            {texts.inMillimetres}. {difference && texts.againstLive(describeDifference(difference))}
          </span>
        </p>
        {blockSelect('column')}
        {blockSelect('row')}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="grid-box" aria-label={texts.grid} tabIndex={0}>
        <table className="grid-table" aria-label={caption}>
          <thead>
            <tr>
              <th scope="col">{names.row}</th>
              {shown('column').map(([, label]) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown('row').map(([row, size]) => (
              <tr key={size}>
                <th scope="row">{size}</th>
                {shown('column').map(([column, label]) => cell({ row, column }, Number(size), label))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
