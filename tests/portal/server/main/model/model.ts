import { expect } from 'vitest';
import { ApiError } from '../../../../../shared/api/client.ts';
import { Failure } from '../../../../../shared/stores/failure.ts';
import { conflictsOf } from '../../../../../shared/stores/refusals.ts';

/** Longer than any test, so that only the test makes a page save. */
export const NEVER = 2 ** 30;

/** Whether the user was told that it worked. Anything but a refusal or a lost call is a fault. */
export const worked = (action: Promise<unknown>) =>
  action.then(
    () => true,
    (error) => {
      const cause = error.cause ?? error;
      if (!(cause instanceof ApiError || cause instanceof Failure) || cause.status >= 500) throw error;
      return false;
    },
  );

/** What one user has typed on one page, and which values they knew those fields to have. */
export function createIntents() {
  const fields = new Map<string, { typed: unknown[]; seen: unknown[]; landed: boolean }>();
  return {
    type(name: string, shown: unknown, value: unknown) {
      const { typed = [], seen = [shown] } = fields.get(name) ?? {};
      fields.set(name, { typed: [...typed, value], seen, landed: false });
    },
    /** The user has been shown these values, and goes on all the same. */
    overrule(values: object) {
      for (const [name, field] of fields) if (name in values) field.seen.push(values[name]);
    },
    /** Nothing is overwritten unseen: a field changes only to what this user typed, from what they knew. */
    holdTo(before: object, after: object) {
      for (const name of Object.keys(after)) {
        const field = fields.get(name);
        if (name in before && before[name] !== after[name]) {
          expect(field?.typed ?? [], `${name} was written unasked`).toContain(after[name]);
          expect([...field.seen, ...field.typed], `${name} was overwritten unseen`).toContain(before[name]);
        }
        if (field && field.typed.at(-1) === after[name]) field.landed = true;
      }
    },
    /** Nothing is lost: the page says that these are saved. */
    saved(stored: object, test = (_name: string) => true) {
      for (const [name, { landed, typed }] of fields) {
        if (!test(name)) continue;
        if (!landed && name in stored) expect(stored[name], `${name} was lost`).toBe(typed.at(-1));
        fields.delete(name);
      }
    },
    forget: (test = (_name: string) => true) => [...fields.keys()].filter(test).map((name) => fields.delete(name)),
  };
}

/** Presses 'Toch opslaan' if the form offers it. */
export async function overruleForm(form, error: unknown, intents) {
  if (!conflictsOf(error)) return;
  intents.overrule(conflictsOf(error));
  await form.$state.get().offer?.take();
}

/** Nothing is doubled, and nothing that the user was told of is lost. */
export function expectOnce(found: string[], confirmed: Iterable<string>) {
  expect(
    found.filter((one, place) => found.indexOf(one) !== place),
    'doubled',
  ).toEqual([]);
  expect(
    [...confirmed].filter((one) => !found.includes(one)),
    'lost',
  ).toEqual([]);
}
