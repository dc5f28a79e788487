import { ApiError, newId } from '../../api/client.ts';
import { type Fields, isFields } from '../../api/values.ts';
import { conflictsOf, withTheirs } from '../refusals.ts';
import type { Context } from './context.ts';
import type { Entry } from './ledger.ts';
import { type Change, standInFor } from './types.ts';

/**
 * What the user can do with a refused change. `mine` and `theirs` are for the fields that both have changed; the rest of
 * the change goes through either way.
 */
export type Choice = 'mine' | 'theirs' | 'insist' | 'without-photo' | 'retry' | 'discard';

export interface Clash {
  path: string;
  mine: unknown;
  theirs: unknown;
}

/** A line and an intake answer carry their own `base`. */
function holderOf(input: Fields, path: string): { holder: Fields; field: string } {
  const [, list = '', id, field = ''] = /^(\w+)\.(.+)\.(\w+)$/.exec(path) ?? [];
  const items = Array.isArray(input[list]) ? (input[list] as Fields[]) : [];
  const item = items.find((one) => String(one.id ?? one.question_id) === id);
  return item ? { holder: item, field } : { holder: input, field: path };
}

export function clashesOf({ input, refusal }: Change): Clash[] {
  const conflicts = refusal && conflictsOf(new ApiError(refusal.status, refusal.body));
  return Object.entries(conflicts ?? {}).map(([path, theirs]) => {
    const { holder, field } = holderOf(input, path);
    const mine = field.split('.').reduce<unknown>((inner, name) => (isFields(inner) ? inner[name] : inner), holder);
    return { path, mine, theirs };
  });
}

/** The server leaves a field as it is when the caller's value equals its base, and writes it when its own does. */
function rebased(change: Change, keep: 'mine' | 'theirs'): Fields {
  const input = structuredClone(change.input);
  for (const { path, mine, theirs } of clashesOf(change)) {
    const { holder, field } = holderOf(input, path);
    holder.base = withTheirs(holder.base as Fields, { [field]: keep === 'mine' ? theirs : mine });
  }
  return input;
}

function insisting({ writers, ledger }: Context, change: Change): Fields | undefined {
  const record = ledger.one('copy', change.record)?.value;
  return record && change.refusal?.status === 409
    ? standInFor(writers, change)?.insist?.(change.input, record)
    : undefined;
}

export function choicesFor(context: Context, change: Change): Choice[] {
  if (!change.refusal) return [];
  if (clashesOf(change).length > 0) return ['mine', 'theirs'];
  if (change.refusal.body.file) return ['without-photo', 'retry', 'discard'];
  return [insisting(context, change) ? 'insist' : 'retry', 'discard'];
}

export function decide(context: Context, key: string, choice: Choice): Promise<void> {
  const { ledger, writers, now } = context;
  return ledger.edit((): Entry[] => {
    const queue = ledger.changes();
    const [change, stored] = [queue.find((one) => one.key === key), ledger.one('change', key)];
    if (!change || !stored || !choicesFor(context, change).includes(choice)) return [];
    if (choice === 'discard') {
      const going = standInFor(writers, change)?.creates
        ? queue.filter(({ record }) => record === change.record)
        : [change];
      return going.map((one) => ['change', one.key]);
    }

    // With the local paths of its photos: the server does not keep an upload for ever, and the device does.
    const own = { ...change, input: ledger.shown(change) };
    const input =
      choice === 'mine' || choice === 'theirs'
        ? rebased(own, choice)
        : choice === 'insist'
          ? (insisting(context, own) ?? own.input)
          : own.input;
    // Only one that may have arrived needs its key.
    const again = { ...stored, input, key: stored.tried_at ? key : newId(), refusal: undefined };
    const photo: Entry[] =
      choice === 'without-photo' ? [['alias', `${change.refusal?.body.file}`, { value: null, at: now() }]] : [];
    return [['change', key], ['change', again.key, again], ...photo];
  });
}
