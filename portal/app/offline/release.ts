import { $route } from '../core/router.ts';

const CHECK_MS = 60 * 60_000;

/** Resolves once the worker has the portal's files, or has failed to store them. */
export function isInstalled({ active, installing, waiting }: ServiceWorkerRegistration): Promise<boolean> {
  const worker = installing ?? waiting;
  if (active || !worker) return Promise.resolve(!!active);
  return new Promise((resolve) =>
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(worker.state === 'activated');
    }),
  );
}

/** A new release's worker takes over at once. A page of the old one follows when the user has left what they were at. */
export function followReleases(registration: ServiceWorkerRegistration): void {
  const entry = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  navigator.serviceWorker.addEventListener('controllerchange', async () => {
    await isActivated(navigator.serviceWorker.controller);
    if (await caches.match(entry, { ignoreSearch: true, ignoreVary: true })) return;
    $route.listen(({ path }, before) => path !== before?.path && location.reload());
  });

  // An installed portal can stay open for weeks.
  let checkedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || checkedAt > Date.now() - CHECK_MS) return;
    checkedAt = Date.now();
    registration.update().catch(() => {});
  });
}

/** Only then are the old release's files gone. */
function isActivated(worker: ServiceWorker | null): Promise<unknown> {
  if (worker?.state !== 'activating') return Promise.resolve();
  return new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}
