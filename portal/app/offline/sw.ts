import { addRoute, matchPrecache, type PrecacheEntry, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CURRENT, keyOf } from '../../../shared/stores/offline/keys.ts';
import type { Bytes } from '../../../shared/stores/offline/types.ts';
import { shelf } from './shelf.ts';

// The service worker serves the portal's own files, and those that the device holds. It sees to no call of the API.

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: { waitUntil(task: Promise<unknown>): void }) => void): void;
};

const PAGE_PATIENCE_MS = 3000;
const SHEET_PATIENCE_MS = 8000;
const NO_PAGE =
  /^\/(api|assets|catalogue-images|examples|healthz|readyz|sanctum|storage|uw-offerte|widget)(\/|$)|^\/[^/]*\.\w+$/;
const PICTURE = /^\/(storage|catalogue-images)\//;
const WORK_SHEET = /^\/api\/assembly\/\d+\/work-sheet$/;

async function held(path: string): Promise<Response | undefined> {
  try {
    const [userId] = (await shelf.get([CURRENT])) as [number?];
    const [file] = (await shelf.get([keyOf(userId ?? 0, 'bytes', path)])) as [Bytes?];
    // A file from a phone's picker can be anything, and must never run as a page of ours.
    const type = /^(image\/|application\/pdf)/.test(file?.type ?? '') ? file?.type : undefined;
    const guard: HeadersInit = type === 'application/pdf' ? {} : { 'Content-Security-Policy': 'sandbox' };
    return type ? new Response(file?.bytes, { headers: { 'Content-Type': type, ...guard } }) : undefined;
  } catch {
    return undefined;
  }
}

/** The server's answer, unless it fails or is slow and there is another. */
async function freshOr(
  request: Request,
  patienceMs: number,
  spare: () => Promise<Response | undefined>,
): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), patienceMs));
  const first = await Promise.race([fresh.catch(() => undefined), late]);
  return first && first.status < 500 ? first : ((await spare()) ?? fresh);
}

const isOurs = ({ request, sameOrigin }: { request: Request; sameOrigin: boolean }): boolean =>
  sameOrigin && request.cache !== 'no-store' && !request.referrer.startsWith(`${location.origin}/examples`);

precache(self.__WB_MANIFEST);
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && !NO_PAGE.test(url.pathname),
  ({ request }) => freshOr(request, PAGE_PATIENCE_MS, () => matchPrecache('/')),
);
registerRoute(
  (asked) => isOurs(asked) && WORK_SHEET.test(asked.url.pathname),
  ({ request, url }) => freshOr(request, SHEET_PATIENCE_MS, () => held(url.pathname)),
);
registerRoute(
  (asked) => isOurs(asked) && PICTURE.test(asked.url.pathname),
  async ({ request, url }) => (await held(url.pathname)) ?? fetch(request),
);
addRoute();

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
