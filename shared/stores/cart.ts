import { atom, type ReadableAtom } from 'nanostores';
import { newId } from '../api/client.ts';
import { MAX_REFERENCE, quantityError } from '../api/limits.ts';
import type { LineChange, LineDraft } from '../api/line.ts';
import { same } from '../api/values.ts';
import { isSamePart } from '../cart/parts.ts';
import { billTotals } from '../pricing/bill.ts';
import type { Totals } from '../pricing/totals.ts';
import { createQuantities, type Quantities } from './cart-quantities.ts';
import { Failure, toFailure } from './failure.ts';
import type { CartCharge, CartLine, LineKeeper } from './ports.ts';
import { createQueue } from './queue.ts';
import { STORE_TEXTS } from './texts.ts';
import { readQuantity } from './typed.ts';

export interface CartState {
  /** `failed` keeps the lines that were known. */
  status: 'loading' | 'ready' | 'failed';
  lines: CartLine[];
  /** Always those of `lines`; null when they could not be fetched, and `failure` says why. */
  charges: CartCharge[] | null;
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
export interface CartStore extends Quantities {
  $state: ReadableAtom<CartState>;
  $change: ReadableAtom<CartChange | null>;
  vatIncluded: boolean;
  /** Of a line per piece, or of a charge. */
  unitCents(row: CartLine | CartCharge): number | null;
  /** The number of pieces. */
  count(): number;
  /** With the charges. Null while a line or a charge has no price. */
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
  /** The lines once every pending change has landed. Rejects unless they are exactly what the screen showed. */
  ready(origin?: unknown): Promise<CartLine[]>;
  /** Hands those lines to `send` and then removes them. Rejects with what `send` throws, after loading again. */
  consume<T>(send: (lines: CartLine[]) => Promise<T>, origin?: unknown): Promise<T>;
}

function checkFields({ quantity, reference = '' }: Partial<LineChange>): void {
  const wrong =
    (quantity !== undefined && quantityError(quantity)) ||
    ((typeof reference !== 'string' || reference.length > MAX_REFERENCE) &&
      STORE_TEXTS.referenceTooLong(MAX_REFERENCE));
  if (wrong) throw new Failure('refused', wrong);
}

export function createCart(keeper: LineKeeper, vatIncluded: boolean): CartStore {
  const $state = atom<CartState>({ status: 'loading', lines: [], charges: [], failure: null, lost: 0 });
  const $change = atom<CartChange | null>(null);
  const queue = createQueue();
  let started = false;
  let failed: { failure: Failure } | undefined;

  const lines = (): CartLine[] => $state.get().lines;
  const basis = vatIncluded ? 'consumer_cents' : 'purchase_cents';
  const find = (id: string): CartLine | undefined => lines().find((line) => line.id === id);
  const unitCents: CartStore['unitCents'] = (row) => row[basis] ?? null;

  /** Lines and their charges show together. A change that is kept stays so, even if its charges cannot be had. */
  async function setLines(lines: CartLine[], more?: Partial<CartState>): Promise<void> {
    const next: Partial<CartState> = $state.get().status === 'failed' ? { lines } : { lines, failure: null };
    try {
      next.charges = (await keeper.charges?.(lines)) ?? [];
    } catch (error) {
      [next.charges, more] = [null, { ...more, failure: toFailure(error) }];
    }
    $state.set({ ...$state.get(), ...next, ...more });
  }

  function existing(id: string): CartLine {
    const line = find(id);
    if (!line) throw new Failure('refused', STORE_TEXTS.lineGone);
    return line;
  }

  async function load(): Promise<void> {
    const before = $state.get();
    let [loaded, failure]: [CartLine[], Failure | null] = [before.lines, null];
    try {
      loaded = await keeper.load();
    } catch (error) {
      [loaded, failure] = [keeper.peek?.().lines ?? loaded, toFailure(error)];
    }
    await setLines(loaded, { status: failure ? 'failed' : 'ready', failure, lost: keeper.peek?.().lost ?? 0 });
    if (before.status !== 'loading' && !same([before.lines, before.charges], [lines(), $state.get().charges]))
      $change.set({ action: 'sync', line: null });
  }

  function settled(): Promise<void> {
    if (!started) {
      started = true;
      queue(load);
      keeper.watch?.(refresh);
    }
    return queue.idle();
  }

  function queued<T>(action: () => Promise<T>): Promise<T> {
    settled();
    return queue(action);
  }

  const inTurn = (action: () => Promise<void>): Promise<void> =>
    queued(() =>
      action().catch((error) => {
        failed = { failure: toFailure(error) };
        throw failed.failure;
      }),
    );

  let waiting: Promise<void> | undefined;
  /** Many requests to load again, as when another tab clears its cart, become one. */
  function refresh(): Promise<void> {
    if (!started) return settled();
    waiting ??= inTurn(() => {
      waiting = undefined;
      return load();
    });
    return waiting;
  }

  async function change(changes: LineChange[], origin: unknown): Promise<void> {
    changes.forEach(checkFields);
    const before = changes.map(({ id }) => existing(id));
    try {
      await setLines(await keeper.change(changes));
    } catch (error) {
      // The user must see what stood in the way.
      if (toFailure(error).kind !== 'network' && changes.some(({ base }) => base)) await load();
      throw error;
    }
    for (const old of before) {
      const line = find(old.id);
      if (line && !same(line, old)) $change.set({ action: 'update', line, origin });
    }
  }

  async function add(added: NewLine[], origin: unknown): Promise<void> {
    const drafts = added.map((line) => ({ ...line, id: line.id ?? newId() }));
    drafts.forEach(checkFields);
    await setLines(await keeper.add(drafts));
    for (const draft of drafts) {
      // Equal parts merge into the line that was there.
      const line = find(draft.id) ?? lines().find((other) => isSamePart(draft, other)) ?? null;
      $change.set({ action: 'add', line, origin });
    }
  }

  const quantities = createQuantities({
    find,
    inTurn,
    change: (id, quantity, base, origin) => change([{ id, quantity, base: { quantity: base } }], origin),
  });

  /** What the screen shows of the lines. */
  function shown(): unknown {
    return lines().map((line) => {
      const typed = quantities.$typed.get()[line.id];
      return [
        line.id,
        line.answers,
        line.reference,
        line.remark,
        unitCents(line),
        typed ? readQuantity(typed.text) : line.quantity,
      ];
    });
  }

  function whenReady<T>(use: (lines: CartLine[]) => T | Promise<T>, origin: unknown): Promise<T> {
    const [seen, failedBefore] = [shown(), failed];
    for (const { id } of lines()) if (quantities.$typed.get()[id]) quantities.saveQuantity(id, origin).catch(() => {});
    return queued(async () => {
      for (const { id } of lines()) {
        const typed = quantities.$typed.get()[id];
        if (typed) throw typed.failure ?? new Failure('refused', STORE_TEXTS.wrongQuantity);
      }
      if (failed !== failedBefore) throw failed?.failure;
      // Another tab may have sent or changed them without this one hearing of it yet.
      if (!$state.get().charges || !same(keeper.peek?.().lines ?? lines(), lines())) await load();
      if (!lines().length || !same(seen, shown())) throw new Failure('refused', STORE_TEXTS.cartChanged);
      return use(lines());
    });
  }

  return {
    ...quantities,
    $state,
    $change,
    vatIncluded,
    unitCents,
    settled,
    refresh,
    count: () => lines().reduce((sum, line) => sum + line.quantity, 0),
    totals() {
      const { lines, charges } = $state.get();
      const totals = charges && billTotals({ lines, charges }, basis);
      return totals?.on_request ? null : totals;
    },
    add: (added, origin) => inTurn(() => add(added, origin)),
    duplicate: (id, origin) =>
      inTurn(() => {
        const { product, answers, assumed, quantity, reference, remark, mounting } = existing(id);
        return add([{ product, answers, assumed, quantity, reference, remark, mounting }], origin);
      }),
    change: (changes, origin) => inTurn(() => change(changes, origin)),
    remove: (id, origin) =>
      inTurn(async () => {
        const line = existing(id);
        await setLines(await keeper.remove([id]));
        $change.set({ action: 'remove', line, origin });
      }),
    ready: (origin) => whenReady((all) => all, origin),
    consume: (send, origin) =>
      whenReady(async (sent) => {
        try {
          const result = await send(sent);
          await setLines(await keeper.remove(sent.map(({ id }) => id)));
          $change.set({ action: 'clear', line: null, origin });
          return result;
        } catch (error) {
          if (toFailure(error).kind === 'refused') await load();
          throw error;
        }
      }, origin),
    clear: (origin) =>
      inTurn(async () => {
        const had = lines().length;
        await setLines(await keeper.remove(), { lost: 0 });
        if (had) $change.set({ action: 'clear', line: null, origin });
      }),
  };
}
