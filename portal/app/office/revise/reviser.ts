import { atom, type ReadableAtom } from 'nanostores';
import type { Api, CallOptions } from '../../../../shared/api/client.ts';
import { listRalColours } from '../../../../shared/api/lines/products.ts';
import * as calls from '../../../../shared/api/office/revise.ts';
import { deskChargeKey } from '../../../../shared/orders/revisions.ts';
import type { Draft } from '../../../../shared/stores/draft.ts';
import { createQueue } from '../../../../shared/stores/queue.ts';
import { createStores, type Stores } from '../../../../shared/stores/stores.ts';

type Proposal = Required<calls.Proposal>;

export interface ReviserState {
  proposal: Proposal;
  /** Of that proposal. */
  trial?: calls.Trial;
  /** Why the proposal that was kept could not be tried. */
  error?: unknown;
}

/** A change is taken only once the server has tried it; otherwise it rejects, and the proposal stays as it was. */
export interface Reviser {
  $state: ReadableAtom<ReviserState>;
  /** Never rejects. */
  load(): Promise<void>;
  putLine(line: calls.ProposedLine): Promise<void>;
  addCharge(charge: calls.ProposedCharge): Promise<void>;
  /** A line by its id, or a charge by its key. */
  remove(key: string): Promise<void>;
  setPrice(price: Proposal['prices'][number]): Promise<void>;
  /** Starts again from this revision of the order. Never rejects. */
  discard(revision: number): Promise<void>;
  save(reason: string, options: CallOptions): Promise<{ number: number }>;
  /** For a configurator that edits this line, or adds one under this id. */
  storesFor(lineId: string): Stores;
}

/** The changes to one order, which the tab keeps until they are saved together as a revision. */
export function createReviser(
  api: Api,
  { id, revision }: { id: number; revision: number },
  draft: Draft<Proposal>,
): Reviser {
  const blank = (revision: number): Proposal => ({ id, revision, lines: [], charges: [], removed: [], prices: [] });
  const $state = atom<ReviserState>({ proposal: draft.read() ?? blank(revision) });
  const queue = createQueue();

  function propose(change: (proposal: Proposal) => Partial<Proposal>): Promise<void> {
    return queue(async () => {
      const before = $state.get().proposal;
      const proposal = { ...before, ...change(before) };
      const trial = await api(calls.tryRevision, proposal);
      draft.write(trial.changes.length > 0 ? proposal : null);
      $state.set({ proposal, trial });
    });
  }
  const load = (): Promise<void> =>
    propose(() => ({})).catch((error) => $state.set({ proposal: $state.get().proposal, error }));

  function putLine({ id, product, answers, part, quantity, reference, remark }: calls.ProposedLine): Promise<void> {
    const line = { id, product, answers, part, quantity, reference, remark };
    return propose(({ lines }) => ({
      lines: lines.some((old) => old.id === id) ? lines.map((old) => (old.id === id ? line : old)) : [...lines, line],
    }));
  }

  function storesFor(lineId: string): Stores {
    const lines = (): calls.Trial['lines'] => $state.get().trial?.lines ?? [];
    const current = (): calls.ProposedLine | undefined => lines().find((line) => line.id === lineId);
    const put = ([given]: object[]): Promise<calls.Trial['lines']> =>
      putLine({ ...current(), ...given, id: lineId } as calls.ProposedLine).then(lines);
    return createStores({
      products: {
        list: () => api(calls.listDeskProducts, {}),
        get: (slug) => api(calls.getDeskProduct, { slug }),
        ralColours: () => api(listRalColours, {}),
      },
      prices: {
        vatIncluded: false,
        async price({ slug: product }, answers) {
          const line = { id: lineId, product, answers, quantity: current()?.quantity ?? 1 };
          const { purchase_cents: cents, advice } = await api(calls.priceRevisedLine, { id, line });
          return { cents, advice };
        },
      },
      keeper: { load: async () => lines(), add: put, change: put, remove: () => remove(lineId).then(lines) },
    });
  }

  function remove(key: string): Promise<void> {
    return propose(({ lines, charges, removed }) => ({
      lines: lines.filter((line) => line.id !== key),
      charges: charges.filter((charge) => deskChargeKey(charge.id) !== key),
      removed: [...new Set([...removed, key])],
    }));
  }

  return {
    $state,
    load,
    putLine,
    remove,
    storesFor,
    addCharge: (charge) =>
      propose(({ charges }) => ({ charges: [...charges.filter((old) => old.id !== charge.id), charge] })),
    setPrice: (price) =>
      propose(({ prices }) => ({ prices: [...prices.filter(({ key }) => key !== price.key), price] })),
    async discard(revision) {
      await queue.idle();
      draft.write(null);
      $state.set({ proposal: blank(revision) });
      await load();
    },
    async save(reason, options) {
      const { proposal, trial } = $state.get();
      const input = { ...proposal, reason, expected_subtotal_cents: trial?.totals.subtotal_cents };
      const saved = await api(calls.reviseOrder, input, options);
      draft.write(null);
      return saved;
    },
  };
}
