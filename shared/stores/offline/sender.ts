import { ApiError } from '../../api/client.ts';
import type { Endpoint } from '../../api/endpoint.ts';
import { getAttempt } from '../../api/system.ts';
import { same } from '../../api/values.ts';
import { localId } from '../../offline/local-ids.ts';
import type { Context } from './context.ts';
import { type Copies, DAY_MS } from './copies.ts';
import type { Entry } from './ledger.ts';
import type { Photos } from './photos.ts';
import { texts } from './texts.ts';
import { type Change, isAway, standInFor } from './types.ts';

/** The server remembers an idempotency key for 7 days. */
const KEY_LIFE_MS = 6 * DAY_MS;

/** Whether the same call may well succeed later. */
const isPassing = (error: unknown): boolean =>
  isAway(error) || !(error instanceof ApiError) || [401, 408, 419, 429, 507].includes(error.status);

/** The first change that does not wait for the user, or behind one that does. */
export function nextOf(changes: Change[]): Change | undefined {
  const held = changes.flatMap(({ record, refusal }) => (refusal ? record : []));
  return changes.find(({ record }) => !held.includes(record));
}

/** Sends the queue, one change at a time. Resolves to how many it dealt with, and rejects when it has to stop. */
export function createSender(context: Context, copies: Copies, photos: Photos): () => Promise<number> {
  const { ledger, api, writers, shelf, now, underWay } = context;
  /** As it is stored: with its local ids, so that a photo can be uploaded again. */
  const stored = (key: string): Change | undefined => ledger.one('change', key);

  async function hold({ key, record }: Change, { status, body }: ApiError, tried_at?: number): Promise<void> {
    // The user is to see what the record has become.
    const theirs = tried_at || /-\d+$/.test(record) ? undefined : await copies.reread(record).catch(() => undefined);
    await ledger.edit(() => {
      const change = stored(key);
      if (!change) return [];
      const held: Entry = ['change', key, { ...change, tried_at, refusal: { status, body } }];
      return theirs ? [held, copies.entry(record, theirs)] : [held];
    });
  }

  async function finish(change: Change, sent: Change, answer: unknown): Promise<void> {
    const writer = standInFor(writers, change);
    const made = writer?.creates ? (answer as { id: number }).id : undefined;
    const path = made && writer ? writer.record(change.input, made) : change.record;
    const record = writer && !writer.answer && answer ? answer : await copies.reread(path);
    const learnt = record ? (writer?.learn?.(record, change.input, change) ?? []) : [];
    const aliases = [...learnt, ...(made ? [[localId(change.at), made]] : [])]
      .filter(([, value]) => value !== undefined)
      .map(([local, value]): Entry => ['alias', String(local), { value, at: Math.max(now(), change.at) }]);
    // Where it could not be marked as tried, a later change may have been worked into it.
    const done = (): Entry[] => (same(stored(sent.key)?.input, sent.input) ? [...aliases, ['change', sent.key]] : []);
    const copy = (): Entry[] => (record ? [copies.entry(path, record)] : []);
    await ledger.edit(() => [...done(), ...copy()]).catch(() => ledger.edit(done));
    await photos.settle(sent.input);
  }

  async function send(next: Change): Promise<void> {
    const { key, method, path, tried_at } = next;
    const known = standInFor(writers, next)?.endpoint;
    const endpoint = known ?? ({ method, path, access: 'account', slow: true } as Endpoint);
    if (tried_at && tried_at < now() - KEY_LIFE_MS && endpoint.idempotent)
      return hold(next, new ApiError(409, { message: texts.perhapsArrived }));

    const mark = (): Entry[] => {
      const change = stored(key);
      return change ? [['change', key, { ...change, tried_at: tried_at ?? now() }]] : [];
    };
    let sent: Change | undefined;
    let answer: unknown;
    try {
      await photos.upload(api, stored(key)?.input);
      await ledger.edit(mark).catch(() => {});
      sent = stored(key);
      if (!sent) return;
      // For a photo that came in while the others went up.
      await photos.upload(api, sent.input);
      answer = await api(endpoint, ledger.translate(sent.input), { idempotencyKey: key });
    } catch (error) {
      if (isPassing(error)) throw error;
      const refusal = error as ApiError;
      // The refusal may be of the repeat alone, as when the job has gone to another since the first try.
      const earlier = tried_at && sent ? await api(getAttempt, { key }) : undefined;
      if (!earlier?.arrived || !sent) return hold(next, refusal, refusal.status >= 500 ? now() : undefined);
      answer = earlier.answer;
    }
    await finish({ ...next, input: ledger.translate(sent.input) }, sent, answer);
  }

  return () =>
    shelf.lock('send', async () => {
      for (let count = 0; ; count++) {
        await Promise.allSettled(underWay);
        await ledger.edit(() => []);
        const next = nextOf(ledger.changes());
        if (!next) return count;
        await send(next);
      }
    });
}
