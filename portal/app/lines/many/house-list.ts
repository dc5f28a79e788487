import { atom, type ReadableAtom } from 'nanostores';
import { newId } from '../../../../shared/api/client.ts';
import { MAX_LINES } from '../../../../shared/api/limits.ts';
import { same } from '../../../../shared/api/values.ts';
import type { EditDraft } from '../../../../shared/stores/edit-draft.ts';
import { type Cells, isBlank } from './house.ts';

export interface HouseList {
  rows: Cells[];
  /** Each row's line id, so that adding again after a lost answer cannot double it. */
  ids: string[];
  /** The columns besides reference, sizes and quantity. */
  extra: string[];
  pinned: string[];
  /** The configured product that the list began from. */
  from: unknown;
  /** The rows of a list that began from another product. The user decides what becomes of them. */
  earlier: { rows: Cells[]; ids: string[] } | null;
}

export interface HouseListStore {
  $list: ReadableAtom<HouseList>;
  change(changes: Partial<Pick<HouseList, 'rows' | 'extra' | 'pinned'>>): void;
  /** Returns false, and writes nothing, if the list would grow too long. */
  write(from: number, written: Cells[]): boolean;
  remove(ids: string[]): void;
  settleEarlier(keep: boolean): void;
  reset(): void;
}

const idsFor = (rows: Cells[], known: string[] = []): string[] => rows.map((_, place) => known[place] ?? newId());

/** The rows of a house, which survive closing the dialog and a reload. `first` is the configured product's row. */
export function createHouseList(draft: EditDraft<HouseList>, first: Cells, from: unknown): HouseListStore {
  const fresh = (): HouseList => ({ rows: [first], ids: [newId()], extra: [], pinned: [], from, earlier: null });

  function restore(): HouseList {
    const kept = draft.read()?.changes;
    if (!kept?.rows) return fresh();
    const list = { ...fresh(), ...kept, from, ids: idsFor(kept.rows, kept.ids) };
    // The first release did not note the product.
    if (kept.from === undefined || same(kept.from, from)) return list;
    const [rows, ids] = [
      [...(list.earlier?.rows ?? []), ...list.rows],
      [...(list.earlier?.ids ?? []), ...list.ids],
    ];
    const earlier = { rows: rows.filter((row) => !isBlank(row)), ids: ids.filter((_, at) => !isBlank(rows[at] ?? {})) };
    return { ...fresh(), earlier: earlier.rows.length > 0 ? earlier : null };
  }

  const $list = atom(restore());
  function set(changes: Partial<HouseList>): void {
    const list = { ...$list.get(), ...changes };
    $list.set({ ...list, ids: idsFor(list.rows, list.ids) });
    draft.write({ changes: $list.get() });
  }

  return {
    $list,
    change: set,
    write(place, written) {
      const rows = [...$list.get().rows];
      for (const [offset, cells] of written.entries()) rows[place + offset] = { ...rows[place + offset], ...cells };
      if (rows.length <= MAX_LINES) set({ rows });
      return rows.length <= MAX_LINES;
    },
    remove(doomed) {
      const { rows, ids } = $list.get();
      const stays = (_: unknown, place: number): boolean => !doomed.includes(ids[place] ?? '');
      set({ rows: rows.filter(stays), ids: ids.filter(stays) });
    },
    settleEarlier(keep) {
      const { rows, ids, earlier } = $list.get();
      const joined = keep && earlier && { rows: [...rows, ...earlier.rows], ids: [...ids, ...earlier.ids] };
      set({ earlier: null, ...joined });
    },
    reset() {
      const { earlier } = $list.get();
      $list.set({ ...fresh(), earlier });
      draft.write(earlier && { changes: { ...earlier, from: null } });
    },
  };
}
