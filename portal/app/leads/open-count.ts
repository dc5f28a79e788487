import { atom, onMount } from 'nanostores';
import { createClient } from '../../../shared/api/client.ts';
import { countOpenLeads } from '../../../shared/api/first-screen.ts';
import { $route } from '../core/router.ts';

/** A move to another page asks again once the count is this old. */
const FRESH_MS = 5 * 60_000;

/** Where a lead can be picked up without its status being set by hand. */
const touchesLeads = (path = ''): boolean => /^\/(lead|winkelwagen|offerte)/.test(path);

export const $openLeads = atom(0);

// Without the portal's recovery: a badge is no reason to ask for a password.
const quietly = createClient({ credentials: 'same-origin' });
let askedAt = 0;
let latest = 0;

/** On a failure the last count stays; the page's own calls tell of a server that is down. */
export async function recountLeads(): Promise<void> {
  const turn = ++latest;
  askedAt = Date.now();
  const answer = await quietly(countOpenLeads, {}).catch(() => null);
  if (answer && turn === latest) $openLeads.set(answer.count);
}

// No timer, which would keep an unattended login alive.
onMount($openLeads, () => {
  const shown = (): unknown => document.hidden || recountLeads();
  void recountLeads();
  document.addEventListener('visibilitychange', shown);
  const stop = $route.listen(({ path }, before) => {
    if (path !== before?.path && ([path, before?.path].some(touchesLeads) || Date.now() - askedAt > FRESH_MS))
      void recountLeads();
  });
  return () => {
    stop();
    document.removeEventListener('visibilitychange', shown);
  };
});
