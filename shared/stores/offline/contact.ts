import { ApiError } from '../../api/client.ts';
import { getAuthentication } from '../../api/first-screen.ts';
import { createQueue } from '../queue.ts';
import type { Session } from '../session.ts';
import type { Context } from './context.ts';
import type { Copies } from './copies.ts';
import type { Custody } from './custody.ts';
import { isAway } from './types.ts';

const PATIENCE_MS = 4000;
/** The work is not fetched more often, unless the user asks. */
export const FRESH_MS = 2 * 60_000;

/** Knows whether the server answers, and gets in step with it when it does. */
export interface Contact {
  /** Learns from how a call ends. */
  watch<T>(call: Promise<T>, signal?: AbortSignal): Promise<T>;
  /** Rejects as unanswered when the call takes too long, as on a signal that carries nothing. */
  patiently<T>(call: Promise<T>, times?: number): Promise<T>;
  /** Takes in who is logged in. */
  meet(session: Session): Promise<Session>;
  /** Sends the queue and fetches the work. Never rejects. */
  sync(options?: { force?: boolean }): Promise<void>;
  /** When the rounds so far have ended. */
  settled(): Promise<void>;
  /** Reads a record again that a call has changed. Never rejects. */
  follow(path: string): Promise<void>;
}

export function createContact(
  context: Context,
  custody: Custody,
  copies: Copies,
  sendAll: () => Promise<number>,
): Contact {
  const { api, ledger, now, $condition, patienceMs = PATIENCE_MS, onOtherLogin } = context;
  const inTurn = createQueue();
  let next: Promise<void> | undefined;
  let forced = false;
  /** The server answers, though late. Impatience would then only show every page twice. */
  let slow = false;

  function heard(): void {
    if (!$condition.get().away) return;
    $condition.setKey('away', false);
    void sync({ force: true });
  }

  const mayFollow = (session: Session): Promise<boolean> =>
    custody.follow(session).catch((error) => {
      $condition.setKey('problem', error?.name === 'QuotaExceededError' ? 'full' : 'refused');
      return false;
    });

  async function round(force: boolean): Promise<void> {
    // The cookie may have become another user's, in whose name nothing of this queue may go.
    const session = await custody.finishLeaving(await api(getAuthentication, {}));
    const [wasAway, owner] = [$condition.get().away, ledger.owner()];
    $condition.setKey('away', false);
    if (!(await mayFollow(session))) return owner && onOtherLogin?.();
    const sent = await sendAll();
    const isStale = Math.abs(now() - (ledger.owner()?.synced_at ?? 0)) > FRESH_MS;
    if (force || wasAway || sent > 0 || isStale) await copies.renew();
    void copies.fetchFiles();
  }

  function sync({ force = false } = {}): Promise<void> {
    forced ||= force;
    next ??= inTurn(async () => {
      const force = forced;
      [next, forced] = [undefined, false];
      $condition.setKey('busy', true);
      await round(force).catch((error) => {
        if (isAway(error)) $condition.setKey('away', true);
        else if (error instanceof ApiError && error.status === 401) onOtherLogin?.();
      });
      $condition.setKey('busy', false);
    });
    return next;
  }

  return {
    sync,
    settled: inTurn.idle,
    watch: (call, signal) =>
      call.then(
        (answer) => {
          heard();
          return answer;
        },
        (error) => {
          if (!isAway(error)) heard();
          else if (!signal?.aborted) $condition.setKey('away', true);
          throw error;
        },
      ),
    patiently: (call, times = 1) =>
      new Promise((resolve, reject) => {
        let late = false;
        const timer = setTimeout(() => {
          late = true;
          if (slow) return;
          $condition.setKey('away', true);
          reject(new ApiError(0));
        }, patienceMs * times);
        call
          .then(
            (answer) => {
              slow = late;
              resolve(answer);
            },
            (error) => {
              slow = false;
              reject(error);
            },
          )
          .finally(() => clearTimeout(timer));
      }),
    async meet(given) {
      const session = await custody.finishLeaving(given);
      await mayFollow(session);
      return session;
    },
    async follow(path) {
      const since = copies.stamp();
      await copies.reread(path).then(
        (record) => copies.keep(path, record, since),
        () => {},
      );
    },
  };
}
