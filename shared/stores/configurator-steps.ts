import { atom, type ReadableAtom } from 'nanostores';
import type { Guide, Refusal, ResolveOptions } from '../engine/configuration.ts';
import type { Answer, Answers } from '../engine/product.ts';
import type { ConfiguratorState, ConfiguratorStore, Context } from './configurator-types.ts';
import { fieldRefusal, fieldStep, MOUNTING, QUANTITY, REFERENCE, withFieldSteps } from './field-steps.ts';
import type { Unfinished } from './ports.ts';
import { isExtra } from './short-route.ts';

type Actions = 'open' | 'back' | 'preview' | 'refuse' | 'answer' | 'answerWithDefaults' | 'fill';

export interface Stepper extends Pick<ConfiguratorStore, Actions> {
  $preview: ReadableAtom<Answers>;
  /** Replaces the product on screen and all its answers. */
  begin(engine: Guide, from: Unfinished, changes: Partial<ConfiguratorState>): void;
  /** Applies changes, and shows the step with `code` or else the first open one. */
  show(changes: Partial<ConfiguratorState>, code?: string): void;
}

export const where = (answers: Answers, test: (value: Answer) => boolean): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, value]) => test(value)));

/** Walks through a product's steps. It calls `changed` when the user has answered one. */
export function createStepper({ stores, everyStep, get, set, follow, compare }: Context, changed: () => void): Stepper {
  const $preview = atom<Answers>({});
  /** The fields that the user has been through. */
  let confirmed: string[] = [];
  let route: ResolveOptions = {};

  function show(changes: Partial<ConfiguratorState>, code?: string): void {
    const { engine, configuration, fields } = { ...get(), ...changes };
    if (!engine || !configuration) return;
    const steps = withFieldSteps(stores, engine.product, configuration.steps, fields, confirmed);
    const at = code ?? steps.find(({ status }) => status === 'open' || status === 'waiting')?.step.code;
    const { next, answers } = configuration;
    const offer = at && (fieldStep(at)?.offer ?? (at === next?.step.code ? next.offer : engine.offer(answers, at)));
    if (configuration !== get().configuration || at !== get().active?.code) compare();
    if (configuration !== get().configuration || next) follow(engine, configuration);
    $preview.set({});
    set({ refusal: null, failure: null, ...changes, steps, active: offer ? { code: at, offer } : null });
  }

  function refuse(value: Answer): Refusal | null {
    const { engine, configuration, active, fields } = get();
    if (!engine || !configuration || !active) return null;
    const { code } = active;
    const field = fieldStep(code)?.field;
    return field
      ? fieldRefusal(stores, code, { ...fields, [field]: value })
      : engine.refuse(configuration.answers, code, value);
  }

  function answer(value: Answer): void {
    const { configuration, active, fields } = get();
    if (!active) return;
    const { code } = active;
    const refusal = refuse(value);
    const field = fieldStep(code)?.field;
    if (refusal) set({ refusal });
    else if (field) {
      confirmed.push(code);
      show({ fields: { ...fields, [field]: value }, added: null });
      changed();
    } else if (configuration?.chosen[code] === value) show({});
    else fill({ [code]: value });
  }

  function fill(answers: Answers): void {
    const { engine, configuration: before, round } = get();
    if (!engine) return;
    const configuration = engine.resolve({ ...before?.chosen, ...answers }, route);
    show({ configuration, cleared: configuration.cleared, added: null, round: round + 1 });
    changed();
  }

  function open(code?: string): void {
    const { steps } = get();
    const at = steps.findIndex(({ step }) => step.code === code);
    const reachable = steps.slice(0, at).every(({ status }) => status !== 'open');
    show({}, at >= 0 && reachable ? code : undefined);
  }

  return {
    $preview,
    show,
    refuse,
    answer,
    fill,
    open,
    begin(engine, { answers = {}, reference = '', quantity = 1, remark = '', mounting = null }, changes) {
      const short = !!stores.short && !everyStep && engine.product.features.some((step) => step.trade_only);
      route = short ? { assume: 'trade' } : {};
      // They may come from a link, an attribute or storage.
      const configuration = engine.resolve(
        where(answers, (value) => typeof value !== 'object'),
        route,
      );
      confirmed = [...(mounting ? [MOUNTING] : []), ...(changes.editing || short ? [REFERENCE, QUANTITY] : [])];
      const fields = { reference, quantity, remark, mounting };
      const round = get().round + 1;
      show({
        ...changes,
        status: 'ready',
        round,
        short,
        engine,
        configuration,
        fields,
        cleared: configuration.cleared,
      });
    },
    answerWithDefaults(value) {
      answer(value);
      const { engine, configuration, refusal, short } = get();
      if (!engine || !configuration || refusal) return;
      const { steps } = engine.resolve(configuration.chosen, { ...route, defaults: true });
      fill(
        Object.fromEntries(
          steps.flatMap((row) => (row.defaulted && !isExtra(short, row) ? [[row.step.code, row.answer ?? '']] : [])),
        ),
      );
    },
    back() {
      const { steps, active, short } = get();
      const before = steps.slice(0, active ? steps.findIndex(({ step }) => step.code === active.code) : undefined);
      const previous = before.findLast((row) => row.status === 'answered' && !isExtra(short, row));
      if (previous) open(previous.step.code);
    },
    preview(value) {
      const { active, fields, refusal, engine, configuration, short } = get();
      if (!active) return;
      const field = fieldStep(active.code)?.field;
      // A field counts as it is typed, so that the add button never takes an older value than the one on screen.
      if (field && field !== 'mounting') set({ fields: { ...fields, [field]: value ?? Number.NaN }, refusal: null });
      else if (refusal) set({ refusal: null });
      const tried = value === undefined ? {} : { [active.code]: value };
      const assumed = short && !field && engine?.resolve({ ...configuration?.chosen, ...tried }, route).answers;
      $preview.set({ ...assumed, ...tried });
      // Here and not in `show`, since a step is painted before it tries its first value.
      if (engine && !field && active.offer.kind === 'choice') compare(engine, configuration?.chosen, active.code);
      // The estimate shows what an option does to the price before it is confirmed.
      if (!field && configuration?.next)
        follow(engine, configuration, value === undefined ? value : [active.code, value]);
    },
  };
}
