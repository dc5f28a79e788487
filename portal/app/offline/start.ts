import { worksOffline } from '../../../shared/offline/marks.ts';
import { session } from '../core/api.ts';
import { awaitDevice } from '../core/device.ts';

/** The first screen goes first. */
const INSTALL_AFTER_MS = 1000;

const load = (): Promise<typeof import('./open.ts')> => import('./open.ts');

async function install(): Promise<void> {
  const registration = await (navigator.serviceWorker?.register('/sw.js').catch(() => null) ?? null);
  // A browser that is told to block workers answers with nothing at all.
  if (registration !== undefined) await (await load()).takeAlong(registration);
}

/** Loads nothing, but in a browser where a fitter or an adviser logs in or has done so. */
export function startOffline(): void {
  if (navigator.serviceWorker?.controller) awaitDevice(load().then(({ openDevice }) => openDevice()));
  const stop = session.$session.listen((current) => {
    if (!current || !worksOffline(current)) return;
    stop();
    setTimeout(() => install().catch(() => {}), INSTALL_AFTER_MS);
  });
}
