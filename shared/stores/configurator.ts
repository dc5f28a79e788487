import { atom } from 'nanostores';
import { createGuide } from '../engine/guide.ts';
import type { Answers } from '../engine/product.ts';
import { createSaver } from './configurator-autosave.ts';
import { createStepper, where } from './configurator-steps.ts';
import { createSubmitter } from './configurator-submit.ts';
import type { ConfiguratorState, ConfiguratorStore, Context, Start } from './configurator-types.ts';
import { Failure, toFailure } from './failure.ts';
import type { CartLine } from './ports.ts';
import { trackPrice } from './price.ts';
import { givenIn } from './short-route.ts';
import type { Stores } from './stores.ts';
import { STORE_TEXTS } from './texts.ts';

export type * from './configurator-types.ts';

const BLANK: ConfiguratorState = {
  status: 'loading',
  failure: null,
  cards: [],
  engine: null,
  configuration: null,
  fields: { reference: '', quantity: 1, remark: '', mounting: null },
  steps: [],
  short: false,
  active: null,
  refusal: null,
  cleared: [],
  editing: null,
  submitting: false,
  round: 0,
  added: null,
  autosave: null,
};

/** Loads what is to be configured, and joins the steps, the price, the autosave and the way into the cart. */
export function createConfigurator(stores: Stores, first?: Start, everyStep = false): ConfiguratorStore {
  const { products, prices, cart, unfinished } = stores;
  const $state = atom(BLANK);
  const edited = (): CartLine | undefined => cart?.$state.get().lines.find(({ id }) => id === get().editing);
  const tracker = trackPrice({
    price: (product, answers) => prices.price(product, answers, edited()),
    explain: (question) => prices.explain?.(question, edited()),
  });
  const { $price, $options, follow, explain } = tracker;
  let started: Start = {};
  let opened: CartLine | undefined;
  const get = (): ConfiguratorState => $state.get();
  const set = (changes: Partial<ConfiguratorState>): void => $state.set({ ...get(), ...changes });
  const context: Context = { ...tracker, stores, everyStep, get, set, started: () => started, opened: () => opened };
  const { soon: saveSoon, flush } = createSaver(context);
  const { begin, show, ...steps } = createStepper(context, saveSoon);

  async function start(from: Start = {}): Promise<void> {
    flush();
    const mine = { ...from };
    started = mine;
    follow(null, null);
    $state.set({ ...BLANK, cards: from.product ? get().cards : [] });
    try {
      if (from.lineId) await cart?.settled();
      const { lines, failure } = cart?.$state.get() ?? {};
      const line = lines?.find(({ id }) => id === from.lineId);
      if (from.lineId && !line) throw failure ?? new Failure('refused', STORE_TEXTS.lineGone);
      const slug = line?.product ?? from.product;
      if (!slug) {
        const cards = await products.list();
        if (started === mine) set({ status: 'picking', cards });
        return;
      }
      const given = line ?? (from.answers && from);
      const [product, saved] = await Promise.all([
        products.get(slug),
        given ?? unfinished?.load(slug).catch(() => null),
      ]);
      if (started !== mine) return;
      opened = line;
      begin(createGuide(product), line && stores.short ? { ...line, answers: givenIn(line) } : (saved ?? from), {
        editing: line?.id ?? null,
      });
    } catch (error) {
      if (started === mine) set({ status: 'failed', failure: toFailure(error) });
    }
  }

  function restart(answers?: Answers, added: Answers | null = null): void {
    const { engine, editing, fields } = get();
    if (!engine) return;
    begin(engine, { ...(editing && fields), answers }, { editing, added });
    saveSoon();
  }

  async function retry(): Promise<void> {
    const { status, engine, configuration, fields, editing, active, autosave: saving } = get();
    if (status === 'failed') {
      if (started.lineId) cart?.refresh();
      start(started);
    }
    if (saving === 'failed') saveSoon();
    if (active && !$options.get()) steps.preview(steps.$preview.get()[active.code]);
    const kind = $price.get().failure?.kind;
    if (!kind || !engine) return;
    // What the server refuses and the steps allow comes from a newer catalogue, which reopens the step concerned.
    const newer = kind === 'refused' && (await products.get(engine.product.slug).catch(() => null));
    if (configuration !== get().configuration) return;
    if (newer) begin(createGuide(newer), { ...fields, answers: configuration?.chosen }, { editing });
    else follow(engine, configuration);
  }

  if (first) start(first);

  return {
    stores,
    $state,
    $price,
    $options,
    explain,
    start,
    retry,
    flush,
    restart: () => restart(),
    repeat: () => restart(where(get().added ?? {}, (value) => typeof value === 'string')),
    setFields(changes) {
      set({ fields: { ...get().fields, ...changes } });
      saveSoon();
    },
    ...steps,
    ...createSubmitter(context, show, ({ chosen }) => {
      if (!get().editing) restart({}, chosen);
      flush();
    }),
  };
}
