import { atom } from 'nanostores';
import { newId } from '../api/client.ts';
import type { Guide, Refusal, StepState } from '../engine/configuration.ts';
import { createGuide } from '../engine/guide.ts';
import type { Answer, Answers } from '../engine/product.ts';
import type { ConfiguratorState, ConfiguratorStore, Start } from './configurator-types.ts';
import { Failure, toFailure } from './failure.ts';
import { FIELD_STEPS, fieldError, fieldStep, MOUNTING, QUANTITY, REFERENCE } from './field-steps.ts';
import type { LineFields, Unfinished } from './ports.ts';
import { trackPrice } from './price.ts';
import type { Stores } from './stores.ts';
import { STORE_TEXTS } from './texts.ts';

export type * from './configurator-types.ts';

const AUTOSAVE_MS = 300;
const BLANK: LineFields = { reference: '', quantity: 1, remark: '', mounting: null };

const where = (answers: Answers, test: (value: Answer) => boolean): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, value]) => test(value)));

export function createConfigurator(stores: Stores, first?: Start): ConfiguratorStore {
  const { products, cart, autosave } = stores;
  const blank: ConfiguratorState = {
    status: 'loading',
    failure: null,
    cards: [],
    engine: null,
    configuration: null,
    fields: BLANK,
    steps: [],
    active: null,
    refusal: null,
    cleared: [],
    editing: null,
    submitting: false,
    round: 0,
    added: null,
    autosave: null,
  };
  const $state = atom(blank);
  const $preview = atom<Answers>({});
  const $submitted = atom(0);
  const { $price, follow } = trackPrice(stores.prices);
  let started: Start = {};
  let confirmed: string[] = [];
  // Stays the same while one add is retried, so that a lost answer cannot make two lines.
  let lineId = newId();
  let unsaved: (() => void) | undefined;
  let saveTimer: ReturnType<typeof setTimeout> | undefined;

  const set = (changes: Partial<ConfiguratorState>): void => $state.set({ ...$state.get(), ...changes });

  /** Applies changes, and shows the step with `code` or else the first open one. */
  function show(changes: Partial<ConfiguratorState>, code?: string): void {
    const { engine, configuration, fields } = { ...$state.get(), ...changes };
    if (!engine || !configuration) return;
    const own = (name: keyof typeof FIELD_STEPS): StepState => {
      const { step, field } = FIELD_STEPS[name];
      const valid = confirmed.includes(name) && !fieldError(name, fields, stores.referenceRequired);
      return { step, status: valid ? 'answered' : 'waiting', answer: fields[field] ?? undefined };
    };
    const steps = [
      ...(stores.asksMounting && engine.product.asks_mounting ? [own(MOUNTING)] : []),
      ...configuration.steps,
      ...(cart ? [own(REFERENCE), own(QUANTITY)] : []),
    ];
    const at = code ?? steps.find(({ status }) => status === 'open' || status === 'waiting')?.step.code;
    const { next, answers } = configuration;
    const offer = at && (fieldStep(at)?.offer ?? (at === next?.step.code ? next.offer : engine.offer(answers, at)));
    if (configuration !== $state.get().configuration || next) follow(engine, configuration);
    $preview.set({});
    set({ refusal: null, failure: null, ...changes, steps, active: offer ? { code: at, offer } : null });
  }

  function begin(engine: Guide, from: Unfinished, changes: Partial<ConfiguratorState>): void {
    const { answers = {}, reference = '', quantity = 1, remark = '', mounting = null } = from;
    // They may come from a link, an attribute or storage.
    const configuration = engine.resolve(where(answers, (value) => typeof value !== 'object'));
    confirmed = [...(mounting ? [MOUNTING] : []), ...(changes.editing ? [REFERENCE, QUANTITY] : [])];
    lineId = newId();
    const fields = { reference, quantity, remark, mounting };
    const round = $state.get().round + 1;
    show({ ...changes, status: 'ready', round, engine, configuration, fields, cleared: configuration.cleared });
  }

  async function start(from: Start = {}): Promise<void> {
    flush();
    const mine = { ...from };
    started = mine;
    follow(null, null);
    $state.set({ ...blank, cards: from.product ? $state.get().cards : [] });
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
      const [product, saved] = await Promise.all([products.get(slug), given ?? autosave?.load(slug).catch(() => null)]);
      if (started === mine) begin(createGuide(product), saved ?? from, { editing: line?.id ?? null });
    } catch (error) {
      if (started === mine) set({ status: 'failed', failure: toFailure(error) });
    }
  }

  function flush(): void {
    clearTimeout(saveTimer);
    unsaved?.();
    unsaved = undefined;
  }

  function saveSoon(): void {
    const { engine, configuration, fields, editing } = $state.get();
    if (!autosave || !engine || !configuration || editing) return;
    const answers = configuration.chosen;
    const unfinished = Object.keys(answers).length ? { ...fields, quantity: fields.quantity || 1, answers } : null;
    clearTimeout(saveTimer);
    const tell = (state: ConfiguratorState['autosave']): unknown => autosave.silent || set({ autosave: state });
    tell(unfinished && 'saving');
    unsaved = () =>
      autosave.save(engine.product.slug, unfinished).then(
        () => unsaved || tell(unfinished && 'saved'),
        () => tell('failed'),
      );
    if (autosave.silent) flush();
    else saveTimer = setTimeout(flush, AUTOSAVE_MS);
  }

  function restart(answers?: Answers, added: Answers | null = null): void {
    const { engine, editing, fields } = $state.get();
    if (!engine) return;
    begin(engine, { ...(editing && fields), answers }, { editing, added });
    saveSoon();
  }

  function refuse(value: Answer): Refusal | null {
    const { engine, configuration, active, fields } = $state.get();
    if (!engine || !configuration || !active) return null;
    const { code } = active;
    const field = fieldStep(code)?.field;
    if (!field) return engine.refuse(configuration.answers, code, value);
    const reason = fieldError(code, { ...fields, [field]: value }, stores.referenceRequired);
    return reason ? { code, reason } : null;
  }

  function answer(value: Answer): void {
    const { engine, configuration, active, fields } = $state.get();
    if (!engine || !configuration || !active) return;
    const { code } = active;
    const refusal = refuse(value);
    const field = fieldStep(code)?.field;
    if (refusal) set({ refusal });
    else if (field) {
      confirmed.push(code);
      show({ fields: { ...fields, [field]: value }, added: null });
    } else if (configuration.answers[code] === value) show({});
    else fill({ [code]: value });
    if (field && !refusal) saveSoon();
  }

  function fill(answers: Answers): void {
    const { engine, configuration: before, round } = $state.get();
    if (!engine) return;
    const configuration = engine.resolve({ ...before?.chosen, ...answers });
    lineId = newId();
    show({ configuration, cleared: configuration.cleared, added: null, round: round + 1 });
    saveSoon();
  }

  function canSubmit(): boolean {
    const { active, submitting } = $state.get();
    const settled = !active || active.code === REFERENCE || active.code === QUANTITY;
    return !!cart && settled && !submitting && $price.get().status === 'ready';
  }

  async function submit(origin?: unknown): Promise<void> {
    const { engine, configuration, fields, editing } = $state.get();
    if (!cart || !configuration || !engine || !canSubmit()) return;
    for (const code of [REFERENCE, QUANTITY]) {
      const reason = fieldError(code, fields, stores.referenceRequired);
      if (reason) return show({ refusal: { code, reason } }, code);
    }
    const { answers } = configuration;
    const line = { ...fields, reference: fields.reference.trim(), answers, expected_cents: $price.get().cents };
    const mine = started;
    set({ submitting: true, failure: null });
    try {
      if (editing) await cart.change([{ ...line, id: editing }], origin);
      else await cart.add([{ ...line, id: lineId, product: engine.product.slug }], origin);
      if (started !== mine) return;
      set({ submitting: false });
      if (!editing) restart({}, configuration.chosen);
      flush();
      $submitted.set($submitted.get() + 1);
    } catch (error) {
      if (started !== mine) return;
      const failure = toFailure(error);
      // The price may have changed: show the current one before the user confirms again.
      if (failure.kind === 'refused') follow(engine, configuration);
      set({ submitting: false, failure });
    }
  }

  function open(code?: string): void {
    const { steps } = $state.get();
    const at = steps.findIndex(({ step }) => step.code === code);
    const reachable = steps.slice(0, at).every(({ status }) => status !== 'open');
    show({}, at >= 0 && reachable ? code : undefined);
  }

  if (first) start(first);

  return {
    stores,
    $state,
    $price,
    $preview,
    start,
    $submitted,
    fill,
    restart: () => restart(),
    repeat: () => restart(where($state.get().added ?? {}, (value) => typeof value === 'string')),
    open,
    refuse,
    answer,
    answerWithDefaults(value) {
      answer(value);
      const { engine, configuration, refusal } = $state.get();
      if (!engine || !configuration || refusal) return;
      const { steps } = engine.resolve(configuration.chosen, { defaults: true });
      fill(
        Object.fromEntries(
          steps.flatMap(({ step, answer = '', defaulted }) => (defaulted ? [[step.code, answer]] : [])),
        ),
      );
    },
    canSubmit,
    submit,
    flush,
    async retry() {
      const { status, engine, configuration, fields, editing, autosave: saving } = $state.get();
      if (status === 'failed') {
        if (started.lineId) cart?.refresh();
        start(started);
      }
      if (saving === 'failed') saveSoon();
      const kind = $price.get().failure?.kind;
      if (!kind || !engine) return;
      // What the server refuses and the steps allow comes from a newer catalogue, which reopens the step concerned.
      const newer = kind === 'refused' && (await products.get(engine.product.slug).catch(() => null));
      if (configuration !== $state.get().configuration) return;
      if (newer) begin(createGuide(newer), { ...fields, answers: configuration?.chosen }, { editing });
      else follow(engine, configuration);
    },
    back() {
      const { steps, active } = $state.get();
      const before = steps.slice(0, active ? steps.findIndex(({ step }) => step.code === active.code) : undefined);
      const previous = before.findLast(({ status }) => status === 'answered');
      if (previous) open(previous.step.code);
    },
    preview(value) {
      const { active, fields, refusal, engine, configuration } = $state.get();
      if (!active) return;
      const field = fieldStep(active.code)?.field;
      // A field counts as it is typed, so that the add button never takes an older value than the one on screen.
      if (field && field !== 'mounting') set({ fields: { ...fields, [field]: value ?? Number.NaN }, refusal: null });
      else if (refusal) set({ refusal: null });
      const tried = value === undefined ? {} : { [active.code]: value };
      $preview.set(tried);
      // The estimate shows what an option does to the price before it is confirmed.
      if (!field && configuration?.next)
        follow(engine, { ...configuration, chosen: { ...configuration.chosen, ...tried } });
    },
    setFields(changes) {
      set({ fields: { ...$state.get().fields, ...changes } });
      saveSoon();
    },
  };
}
