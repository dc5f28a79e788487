import { atom, type ReadableAtom } from 'nanostores';
import { newId } from '../api/client.ts';
import { MAX_REFERENCE, quantityError } from '../api/limits.ts';
import type { LineChange, LineDraft } from '../api/line.ts';
import { type Totals, totalise } from '../pricing/totals.ts';
import { Failure, toFailure } from './failure.ts';
import type { CartLine, LineKeeper } from './ports.ts';
import { STORE_TEXTS } from './texts.ts';

export interface CartState {
  /** `failed` keeps the lines that were known. */
  status: 'loading' | 'ready' | 'failed';
  lines: CartLine[];
  failure: Failure | null;
  /** How many stored lines were beyond repair. */
  lost: number;
}

export type CartAction = 'add' | 'update' | 'remove' | 'clear' | 'sync';

export interface CartChange {
  action: CartAction;
  line: CartLine | null;
  /** Who asked for it, so that only that element tells the page. */
  origin?: unknown;
}

export type NewLine = Omit<LineDraft, 'id'> & { id?: string };

/** Actions run one after another, and reject with a `Failure` that leaves the lines as they were. */
export interface CartStore {
  $state: ReadableAtom<CartState>;
  $change: ReadableAtom<CartChange | null>;
  vatIncluded: boolean;
  unitCents(line: CartLine): number | null;
  /** The number of pieces. */
  count(): number;
  /** Null while a line has no price. */
  totals(): Totals | null;
  /** Loads once, and waits for the actions under way. Never rejects. */
  settled(): Promise<void>;
  /** Loads again. Never rejects. */
  refresh(): Promise<void>;
  add(lines: NewLine[], origin?: unknown): Promise<void>;
  change(changes: LineChange[], origin?: unknown): Promise<void>;
  duplicate(id: string, origin?: unknown): Promise<void>;
  remove(id: string, origin?: unknown): Promise<void>;
  clear(origin?: unknown): Promise<void>;
  /** Hands the lines to `send` and then removes them. Rejects with what `send` throws, after loading again. */
  consume<T>(send: (lines: CartLine[]) => Promise<T>, origin?: unknown): Promise<T>;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function checkFields({ quantity, reference = '' }: Partial<LineChange>): void {
  const wrong =
    (quantity !== undefined && quantityError(quantity)) ||
    ((typeof reference !== 'string' || reference.length > MAX_REFERENCE) &&
      STORE_TEXTS.referenceTooLong(MAX_REFERENCE));
  if (wrong) throw new Failure('refused', wrong);
}

export function createCart(keeper: LineKeeper, vatIncluded: boolean): CartStore {
  const $state = atom<CartState>({ status: 'loading', lines: [], failure: null, lost: 0 });
  const $change = atom<CartChange | null>(null);
  let queue: Promise<void> | undefined;

  const lines = (): CartLine[] => $state.get().lines;
  const setLines = (next: CartLine[]): void => $state.set({ ...$state.get(), lines: next });
  const find = (id: string): CartLine | undefined => lines().find((line) => line.id === id);
  const unitCents = (line: CartLine): number | null =>
    (vatIncluded ? line.consumer_cents : line.purchase_cents) ?? null;

  function existing(id: string): CartLine {
    const line = find(id);
    if (!line) throw new Failure('refused', STORE_TEXTS.lineGone);
    return line;
  }

  async function load(): Promise<void> {
    const before = $state.get();
    let next: Partial<CartState>;
    try {
      next = { status: 'ready', failure: null, lines: await keeper.load() };
    } catch (error) {
      next = { status: 'failed', failure: toFailure(error), lines: keeper.peek?.().lines ?? before.lines };
    }
    $state.set({ ...before, ...next, lost: keeper.peek?.().lost ?? 0 });
    if (before.status !== 'loading' && !same(before.lines, lines())) $change.set({ action: 'sync', line: null });
  }

  function settled(): Promise<void> {
    if (!queue) {
      queue = load();
      keeper.watch?.(refresh);
    }
    return queue;
  }

  function queued<T>(action: () => Promise<T>): Promise<T> {
    const done = settled().then(action);
    const ignore = (): void => {};
    queue = done.then(ignore, ignore);
    return done;
  }

  const inTurn = (action: () => Promise<void>): Promise<void> =>
    queued(action).catch((error) => Promise.reject(toFailure(error)));

  let waiting: Promise<void> | undefined;
  /** Many requests to load again, as when another tab clears its cart, become one. */
  function refresh(): Promise<void> {
    if (!queue) return settled();
    waiting ??= inTurn(() => {
      waiting = undefined;
      return load();
    });
    return waiting;
  }

  async function add(added: NewLine[], origin: unknown): Promise<void> {
    const drafts = added.map((line) => ({ ...line, id: line.id ?? newId() }));
    drafts.forEach(checkFields);
    setLines(await keeper.add(drafts));
    for (const { id, part } of drafts) {
      // Equal parts merge into the line that was there.
      const merged = (line: CartLine): boolean =>
        !!part && line.part?.code === part.code && line.part.length_mm === (part.length_mm ?? null);
      $change.set({ action: 'add', line: find(id) ?? lines().find(merged) ?? null, origin });
    }
  }

  return {
    $state,
    $change,
    vatIncluded,
    unitCents,
    settled,
    refresh,
    count: () => lines().reduce((sum, line) => sum + line.quantity, 0),
    totals: () =>
      lines().some((line) => unitCents(line) === null)
        ? null
        : totalise(lines().map((line) => ({ cents: (unitCents(line) ?? 0) * line.quantity, vatIncluded }))),
    add: (added, origin) => inTurn(() => add(added, origin)),
    duplicate: (id, origin) =>
      inTurn(() => {
        const { product, answers, quantity, reference, remark, mounting } = existing(id);
        return add([{ product, answers, quantity, reference, remark, mounting }], origin);
      }),
    change: (changes, origin) =>
      inTurn(async () => {
        changes.forEach(checkFields);
        const before = changes.map(({ id }) => existing(id));
        setLines(await keeper.change(changes));
        for (const old of before) {
          const line = find(old.id);
          if (line && !same(line, old)) $change.set({ action: 'update', line, origin });
        }
      }),
    remove: (id, origin) =>
      inTurn(async () => {
        const line = existing(id);
        setLines(await keeper.remove([id]));
        $change.set({ action: 'remove', line, origin });
      }),
    consume: (send, origin) =>
      queued(async () => {
        const sent = lines();
        try {
          // Another tab may have sent or changed them without this one hearing of it yet.
          if (!sent.length || !same(keeper.peek?.().lines ?? sent, sent))
            throw new Failure('refused', STORE_TEXTS.cartChanged);
          const result = await send(sent);
          setLines(await keeper.remove(sent.map(({ id }) => id)));
          $change.set({ action: 'clear', line: null, origin });
          return result;
        } catch (error) {
          if (toFailure(error).kind === 'refused') await load();
          throw error;
        }
      }),
    clear: (origin) =>
      inTurn(async () => {
        const had = lines().length;
        $state.set({ ...$state.get(), lines: await keeper.remove(), lost: 0 });
        if (had) $change.set({ action: 'clear', line: null, origin });
      }),
  };
}
