import { ApiError } from '../../../shared/api/client.ts';
import { FRESH_MS } from '../../../shared/stores/offline/contact.ts';
import { createDevice, type Device } from '../../../shared/stores/offline/device.ts';
import { nextOf } from '../../../shared/stores/offline/sender.ts';
import type { Bytes } from '../../../shared/stores/offline/types.ts';
import { once } from '../../../shared/stores/once.ts';
import { serverApi, session } from '../core/api.ts';
import { $device, IN_STEP } from '../core/device.ts';
import { $route } from '../core/router.ts';
import { forgetDrafts } from './drafts.ts';
import { leaveDevice } from './leave.ts';
import { followReleases, isInstalled } from './release.ts';
import { shelf } from './shelf.ts';

const RETRY_MS = 10_000;
const DOWNLOAD_MS = 60_000;
const OPEN_MS = 5000;

async function download(url: string): Promise<Bytes> {
  // The browser's own cache is not wiped with the rest.
  const call = fetch(url, { cache: 'no-store', priority: 'low', signal: AbortSignal.timeout(DOWNLOAD_MS) });
  const lost = (): Promise<never> => Promise.reject(new ApiError(0));
  const response = await call.catch(lost);
  if (!response.ok) throw new ApiError(response.status);
  return { type: response.headers.get('Content-Type') ?? '', bytes: await response.arrayBuffer().catch(lost) };
}

const otherTabs = new BroadcastChannel('lamel:device');

const device: Device = createDevice({
  shelf,
  download,
  api: serverApi(),
  onWritten: (keys) => otherTabs.postMessage(keys),
  onWiped: (userId, wholly) => wholly && forgetDrafts(userId),
  onOtherLogin: () => void session.refresh().catch(() => {}),
});

/** A timer runs only while something waits: any other would keep an unattended login alive. */
function keepInStep(): void {
  const sync = (): unknown => document.hidden || device.sync();
  otherTabs.onmessage = ({ data }) => device.reload(data ?? undefined).catch(() => {});
  addEventListener('online', sync);
  addEventListener('offline', () => device.report({ away: true }));
  document.addEventListener('visibilitychange', sync);
  session.$expired.listen((expired) => expired || sync());
  session.$session.listen(sync);
  $route.listen(() => {
    const { synced_at, away } = device.$state.get();
    if (synced_at && !away && synced_at < Date.now() - FRESH_MS) sync();
  });
  setInterval(() => {
    const { away, busy, changes } = device.$state.get();
    if (!busy && (away || (nextOf(changes) && !session.$expired.get()))) sync();
  }, RETRY_MS);

  let before = device.$state.get();
  device.$state.listen((now) => {
    const grown = now.changes.length - before.changes.length;
    const back = before.away && !now.away;
    before = now;
    if (back || grown < 0) dispatchEvent(new Event(IN_STEP));
    // Or a browser that is short of room may clear what is nowhere else.
    if (grown > 0 && now.changes.length === 1) void navigator.storage?.persist?.().catch(() => {});
  });
}

export const openDevice = once(async () => {
  // A database that never opens must not hold up the portal.
  await Promise.race([device.open(), new Promise((resolve) => setTimeout(resolve, OPEN_MS))]);
  device.report({ away: !navigator.onLine });
  keepInStep();
  $device.set({ ...device, leave: () => leaveDevice(device) });
});

/** Nothing is stored until the worker runs, since that is what makes a later visit open the device, and wipe it. */
export async function takeAlong(registration: ServiceWorkerRegistration | null): Promise<void> {
  if (registration && (await isInstalled(registration))) {
    const wasOpen = $device.get();
    await openDevice();
    followReleases(registration);
    if (!wasOpen) await device.sync();
  } else if (!$device.get()) {
    device.report({ problem: 'refused' });
    $device.set({
      ...device,
      leave: async () => true,
      through: (online) => online,
      sync: async () => location.reload(),
    });
  }
}
