import { useStore } from '@nanostores/react';
import { useMemo, useRef, useState } from 'react';
import { MAX_LINES } from '../../../../shared/api/limits.ts';
import type { Configuration, Engine } from '../../../../shared/engine/configuration.ts';
import { QUANTITY, REFERENCE } from '../../../../shared/stores/field-steps.ts';
import type { LineFields } from '../../../../shared/stores/ports.ts';
import { draftNamed } from '../../core/storage.ts';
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
import { createHouseList, type HouseListStore } from './house-list.ts';
import { readPasted } from './paste.ts';
import { houseTexts } from './texts.ts';

export interface SheetRow {
  cells: Cells;
  /** The line's id. */
  id: string;
  /** Null for a blank row. */
  read: HouseRow | null;
}

export interface HouseSheet extends Pick<HouseListStore, 'settleEarlier'> {
  /** The number of rows that an earlier list still has. */
  earlier: number;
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
  keep(): void;
  reset(): void;
}

export interface HouseSource {
  engine: Engine;
  configuration: Configuration;
  fields: LineFields;
}

/** A house's list, read against the configured product. */
export function useHouse({ engine, configuration, fields }: HouseSource, referenceRequired: boolean): HouseSheet {
  const [store] = useState(() => {
    const first = firstRow(planHouse(engine, configuration, { fields, referenceRequired, pinned: [] }));
    return createHouseList(draftNamed(`house:${engine.product.slug}`), first, [configuration.answers, first]);
  });
  const sheet = useStore(store.$list);
  const [warning, setWarning] = useState<string>();
  const { pinned, rows: stored, ids } = sheet;
  const { house, cache } = useMemo(() => {
    const house = planHouse(engine, configuration, { fields, referenceRequired, pinned });
    return { house, cache: new WeakMap<Cells, SheetRow>() };
  }, [engine, configuration, fields, referenceRequired, pinned]);
  const blank = useRef<Cells>({}).current;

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
  const rows = ((last && isBlank(last)) || stored.length >= MAX_LINES ? stored : [...stored, blank]).map(
    (cells, place) => {
      const row = cache.get(cells) ?? {
        cells,
        id: ids[place] ?? 'blank',
        read: isBlank(cells) ? null : readRow(house, cells),
      };
      cache.set(cells, row);
      return row;
    },
  );

  const { change } = store;
  function write(from: number, written: Cells[]): void {
    if (!store.write(from, written)) setWarning(houseTexts.tooLong);
  }

  return {
    house,
    columns,
    spare: all.filter(({ code }) => !shown.has(code)),
    rows,
    pinned,
    warning,
    earlier: sheet.earlier?.rows.length ?? 0,
    keep: () => store.change({}),
    settleEarlier: store.settleEarlier,
    type: (row, code, text) => write(row, [{ [code]: text }]),
    paste(row, code, text): boolean {
      const pasted = readPasted(text, all, columns.slice(columns.findIndex((column) => column.code === code)));
      if (!pasted) return false;
      setWarning(pasted.warning);
      write(row, pasted.rows);
      return true;
    },
    removeRows: store.remove,
    addColumn: (code) => change({ extra: [...order.filter((other) => !fixed.includes(other)), code] }),
    removeColumn: (code) =>
      change({
        extra: sheet.extra.filter((other) => other !== code),
        rows: stored.map(({ [code]: _, ...rest }) => rest),
      }),
    pin: (code, on) => change({ pinned: on ? [...pinned, code] : pinned.filter((other) => other !== code) }),
    reset(): void {
      setWarning(undefined);
      store.reset();
    },
  };
}
