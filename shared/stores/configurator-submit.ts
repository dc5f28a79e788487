import { atom } from 'nanostores';
import { newId } from '../api/client.ts';
import { differing, isEmpty, only } from '../api/values.ts';
import type { Configuration } from '../engine/configuration.ts';
import type { Answers } from '../engine/product.ts';
import type { CartStore } from './cart.ts';
import type { Stepper } from './configurator-steps.ts';
import type { ConfiguratorStore, Context } from './configurator-types.ts';
import { Failure, toFailure } from './failure.ts';
import { fieldRefusal, QUANTITY, REFERENCE } from './field-steps.ts';
import type { CartLine, LineFields } from './ports.ts';
import { assumedIn } from './short-route.ts';
import { STORE_TEXTS } from './texts.ts';

type Entered = LineFields & { answers: Answers; assumed?: string[] };

/** Puts the finished product in the cart, or saves the edited line, and then calls `done`. */
export function createSubmitter(
  { stores, get, set, follow, $price, started, opened }: Context,
  show: Stepper['show'],
  done: (configuration: Configuration) => void,
): Pick<ConfiguratorStore, '$submitted' | 'canSubmit' | 'isChanged' | 'submit'> {
  const { cart } = stores;
  const $submitted = atom(0);
  // The id stays the same while one add is retried, so that a lost answer cannot make two lines.
  let attempt: { configuration: Configuration; id: string } | undefined;
  /** The edited line as the user has been told that it became. */
  const told = new Map<CartLine, CartLine>();

  function entered(): Entered {
    const { fields, configuration } = get();
    // In the portal the server takes the mark off an answer that was changed, and leaves the others to be confirmed.
    const marks = stores.short && configuration && { assumed: assumedIn(configuration) };
    return { ...fields, ...marks, reference: fields.reference.trim(), answers: configuration?.answers ?? {} };
  }

  function canSubmit(): boolean {
    const { active, submitting } = get();
    const settled = !active || active.code === REFERENCE || active.code === QUANTITY;
    return !!cart && settled && !submitting && $price.get().status === 'ready';
  }

  /** Only what was changed here, so that another tab's change to the rest stays. */
  async function change(cart: CartStore, from: CartLine, origin: unknown): Promise<void> {
    const changes = differing<Entered>(entered(), from);
    const base = only<Entered>(told.get(from) ?? from, (name) => name in changes);
    function refuseIfChanged(): void {
      const line = cart.$state.get().lines.find(({ id }) => id === from.id);
      if (!line || isEmpty(differing(base, line))) return;
      told.set(from, line);
      throw new Failure('refused', STORE_TEXTS.lineChanged);
    }
    // This page may have heard of it already, or else the server tells.
    refuseIfChanged();
    await cart
      .change([{ ...changes, id: from.id, base, expected_cents: changes.answers && $price.get().cents }], origin)
      .catch((error) => {
        refuseIfChanged();
        throw error;
      });
  }

  async function submit(origin?: unknown): Promise<void> {
    const { engine, configuration, fields } = get();
    if (!cart || !configuration || !engine || !canSubmit()) return;
    const refusal = fieldRefusal(stores, REFERENCE, fields) ?? fieldRefusal(stores, QUANTITY, fields);
    if (refusal) return show({ refusal }, refusal.code);
    if (attempt?.configuration !== configuration) attempt = { configuration, id: newId() };
    const [mine, from] = [started(), opened()];
    set({ submitting: true, failure: null });
    try {
      if (from) await change(cart, from, origin);
      else
        await cart.add(
          [{ ...entered(), id: attempt.id, product: engine.product.slug, expected_cents: $price.get().cents }],
          origin,
        );
      if (started() !== mine) return;
      set({ submitting: false });
      done(configuration);
      $submitted.set($submitted.get() + 1);
    } catch (error) {
      if (started() !== mine) return;
      const failure = toFailure(error);
      // The price may have changed: show the current one before the user confirms again.
      if (failure.kind === 'refused') follow(engine, configuration);
      set({ submitting: false, failure });
    }
  }

  function isChanged(): boolean {
    const from = opened();
    return !isEmpty(from ? differing<Entered>(entered(), from) : (get().configuration?.chosen ?? {}));
  }

  return { $submitted, canSubmit, isChanged, submit };
}
