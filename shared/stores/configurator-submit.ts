import { atom } from 'nanostores';
import { newId } from '../api/client.ts';
import type { Configuration } from '../engine/configuration.ts';
import type { Stepper } from './configurator-steps.ts';
import type { ConfiguratorStore, Context } from './configurator-types.ts';
import { toFailure } from './failure.ts';
import { fieldRefusal, QUANTITY, REFERENCE } from './field-steps.ts';

/** Puts the finished product in the cart, or saves the edited line, and then calls `done`. */
export function createSubmitter(
  { stores, get, set, follow, $price, started }: Context,
  show: Stepper['show'],
  done: (configuration: Configuration) => void,
): Pick<ConfiguratorStore, '$submitted' | 'canSubmit' | 'submit'> {
  const { cart } = stores;
  const $submitted = atom(0);
  // The id stays the same while one add is retried, so that a lost answer cannot make two lines.
  let attempt: { configuration: Configuration; id: string } | undefined;

  function canSubmit(): boolean {
    const { active, submitting } = get();
    const settled = !active || active.code === REFERENCE || active.code === QUANTITY;
    return !!cart && settled && !submitting && $price.get().status === 'ready';
  }

  async function submit(origin?: unknown): Promise<void> {
    const { engine, configuration, fields, editing } = get();
    if (!cart || !configuration || !engine || !canSubmit()) return;
    const refusal = fieldRefusal(stores, REFERENCE, fields) ?? fieldRefusal(stores, QUANTITY, fields);
    if (refusal) return show({ refusal }, refusal.code);
    if (attempt?.configuration !== configuration) attempt = { configuration, id: newId() };
    const { answers } = configuration;
    const line = { ...fields, reference: fields.reference.trim(), answers, expected_cents: $price.get().cents };
    const mine = started();
    set({ submitting: true, failure: null });
    try {
      if (editing) await cart.change([{ ...line, id: editing }], origin);
      else await cart.add([{ ...line, id: attempt.id, product: engine.product.slug }], origin);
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

  return { $submitted, canSubmit, submit };
}
