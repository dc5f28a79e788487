import { useMemo, useRef, useState } from 'react';
import { newId } from '../../../../shared/api/client.ts';
import { MAX_LINES } from '../../../../shared/api/limits.ts';
import type { Configuration, Engine } from '../../../../shared/engine/configuration.ts';
import { QUANTITY, REFERENCE } from '../../../../shared/stores/field-steps.ts';
import type { LineFields } from '../../../../shared/stores/ports.ts';
import { forgetDraft, useDraft } from '../../kit/useDraft.ts';
import {
  type Cells,
  type Column,
  columnsOf,
  firstRow,
  type House,
  type HouseRow,
  isBlank,
  planHouse,
  readRow,
} from './house.ts';
import { readPasted } from './paste.ts';
import { houseTexts } from './texts.ts';

interface Sheet {
  /** Null until the user changes something, so that it follows the configuration. */
  rows: Cells[] | null;
  /** The columns besides reference, sizes and quantity. */
  extra: string[];
  pinned: string[];
}

export interface SheetRow {
  cells: Cells;
  /** The line's id. It lasts as long as the row's content, so a repeated add cannot double it. */
  id: string;
  /** Null for a blank row. */
  read: HouseRow | null;
}

export interface HouseSheet {
  house: House;
  columns: (Column & { removable: boolean })[];
  /** The columns that can be added. */
  spare: Column[];
  /** They end in a blank one. */
  rows: SheetRow[];
  pinned: string[];
  /** What the last paste left out. */
  warning: string | undefined;
  type(row: number, code: string, text: string): void;
  /** False when the text is for the cell itself. */
  paste(row: number, code: string, text: string): boolean;
  removeRows(ids: string[]): void;
  addColumn(code: string): void;
  removeColumn(code: string): void;
  pin(code: string, pinned: boolean): void;
  reset(): void;
}

export interface HouseSource {
  engine: Engine;
  configuration: Configuration;
  fields: LineFields;
}

const FRESH: Sheet = { rows: null, extra: [], pinned: [] };

/** The rows of a house. They survive closing the dialog and a reload. */
export function useHouse({ engine, configuration, fields }: HouseSource, referenceRequired: boolean): HouseSheet {
  const name = `house:${engine.product.slug}`;
  const [sheet, setSheet] = useDraft(name, FRESH);
  const [warning, setWarning] = useState<string>();
  const { pinned } = sheet;
  const { house, seed, cache } = useMemo(() => {
    const house = planHouse(engine, configuration, { fields, referenceRequired, pinned });
    return { house, seed: [firstRow(house)], cache: new WeakMap<Cells, SheetRow>() };
  }, [engine, configuration, fields, referenceRequired, pinned]);
  const blank = useRef<Cells>({}).current;

  const stored = sheet.rows ?? seed;
  const all = columnsOf(house);
  const fixed = [REFERENCE, ...house.sizes, QUANTITY];
  // A cell that counts is always in view.
  const shown = new Set([...fixed, ...sheet.extra, ...stored.flatMap(Object.keys)]);
  // Added columns go behind the usual ones, where a list without headings has them too.
  const order = [...shown];
  const columns = all
    .filter(({ code }) => shown.has(code))
    .sort((a, b) => order.indexOf(a.code) - order.indexOf(b.code))
    .map((column) => ({ ...column, removable: !fixed.includes(column.code) }));
  const last = stored.at(-1);
  const rows = ((last && isBlank(last)) || stored.length >= MAX_LINES ? stored : [...stored, blank]).map((cells) => {
    const row = cache.get(cells) ?? { cells, id: newId(), read: isBlank(cells) ? null : readRow(house, cells) };
    cache.set(cells, row);
    return row;
  });

  const change = (changes: Partial<Sheet>): void => setSheet((before) => ({ ...before, ...changes }));
  function write(from: number, written: Cells[]): void {
    const next = [...stored];
    for (const [offset, cells] of written.entries()) next[from + offset] = { ...next[from + offset], ...cells };
    if (next.length > MAX_LINES) setWarning(houseTexts.tooLong);
    else change({ rows: next });
  }

  return {
    house,
    columns,
    spare: all.filter(({ code }) => !shown.has(code)),
    rows,
    pinned,
    warning,
    type: (row, code, text) => write(row, [{ [code]: text }]),
    paste(row, code, text): boolean {
      const pasted = readPasted(text, all, columns.slice(columns.findIndex((column) => column.code === code)));
      if (!pasted) return false;
      setWarning(pasted.warning);
      write(row, pasted.rows);
      return true;
    },
    removeRows(ids): void {
      const doomed = new Set(rows.filter(({ id }) => ids.includes(id)).map(({ cells }) => cells));
      setSheet((before) => ({ ...before, rows: (before.rows ?? seed).filter((cells) => !doomed.has(cells)) }));
    },
    addColumn: (code) => change({ extra: [...order.filter((other) => !fixed.includes(other)), code] }),
    removeColumn: (code) =>
      change({
        extra: sheet.extra.filter((other) => other !== code),
        rows: stored.map(({ [code]: _, ...rest }) => rest),
      }),
    pin: (code, on) => change({ pinned: on ? [...pinned, code] : pinned.filter((other) => other !== code) }),
    reset(): void {
      setWarning(undefined);
      setSheet(FRESH);
      forgetDraft(name);
    },
  };
}
