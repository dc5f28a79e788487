import { atom, type ReadableAtom } from 'nanostores';
import type { Api } from '../../../shared/api/client.ts';
import { type Scan, scanPiece, type WorkOrder } from '../../../shared/api/workshop/workshop.ts';
import type { PieceState } from '../../../shared/orders/progress.ts';
import type { Draft } from '../../../shared/stores/draft.ts';
import { toFailure } from '../../../shared/stores/failure.ts';
import { createQueue } from '../../../shared/stores/queue.ts';
import { dayOf } from '../../../shared/text/dates.ts';

export type Mode = 'look' | 'made' | 'sent';

export interface Entry {
  key: number;
  code: string;
  /** What was asked of the piece. */
  state?: PieceState;
  /** For an undo: the state that it comes from. */
  seen?: PieceState;
  /** An earlier try had no answer, so what it finds done may be its own work. */
  repeated?: boolean;
  /** With neither, it is under way. */
  scan?: Scan;
  failure?: { message: string; unanswered: boolean };
}

export interface Scanner {
  $mode: ReadableAtom<Mode>;
  /** Newest first. */
  $entries: ReadableAtom<Entry[]>;
  setMode(mode: Mode): void;
  scan(code: string): void;
  /** Sends an entry again, as it was or for another state. */
  send(entry: Entry): void;
  /** Repeats the scans that got no answer. */
  resume(): void;
  showOrder(order: WorkOrder): void;
}

const SHOWN = 20;

/** A hand scanner is quicker than a call, so scans wait their turn. The mode holds for a day: a phone opens a page per scan. */
export function createScanner(api: Api, kept: Draft<{ mode: Mode; day: string }>, onFailure: () => void): Scanner {
  const stored = kept.read();
  const $mode = atom<Mode>(stored?.day === dayOf(new Date()) ? stored.mode : 'look');
  const $entries = atom<Entry[]>([]);
  const queue = createQueue();
  let count = 0;

  const put = (entry: Entry): void => $entries.set($entries.get().map((old) => (old.key === entry.key ? entry : old)));
  function showOrder(order: WorkOrder): void {
    const follow = (entry: Entry): Entry =>
      entry.scan?.order.id === order.id ? { ...entry, scan: { ...entry.scan, order } } : entry;
    $entries.set($entries.get().map(follow));
  }

  function send({ key, code, state, seen, failure }: Entry): void {
    const entry = { key, code, state, seen, repeated: failure?.unanswered };
    put(entry);
    void queue(async () => {
      try {
        const scan = await api(scanPiece, { code, state, seen });
        // An earlier scan of the piece would offer to undo what is no longer so.
        $entries.set($entries.get().filter((old) => old.scan?.piece.code !== scan.piece.code));
        put({ ...entry, scan });
        showOrder(scan.order);
      } catch (error) {
        const { message, kind } = toFailure(error);
        put({ ...entry, failure: { message, unanswered: kind === 'network' } });
        onFailure();
      }
    });
  }

  return {
    $mode,
    $entries,
    send,
    showOrder,
    setMode(mode) {
      $mode.set(mode);
      kept.write({ mode, day: dayOf(new Date()) });
    },
    scan(code) {
      const mode = $mode.get();
      const entry = { key: ++count, code, state: mode === 'look' ? undefined : mode };
      // What failed stays in view, however much is scanned after it.
      $entries.set([entry, ...$entries.get().filter(({ scan }, place) => !scan || place < SHOWN)]);
      send(entry);
    },
    resume() {
      for (const entry of $entries.get().toReversed()) if (entry.failure?.unanswered) send(entry);
    },
  };
}
