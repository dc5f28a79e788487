import type { Routine, ServerArea } from '../core/area.ts';
import { drainOutbox, type Lane } from '../core/outbox/outbox.ts';
import type { Services } from '../core/services.ts';

const POLL_MS = 2_000;
/** Long enough for the transaction that queued the work to commit. */
const WAKE_MS = 25;

/** Runs the outbox and the areas' routines. The function that it returns stops them, and waits for those under way. */
export function startBackground(services: Services, areas: ServerArea[]): () => Promise<void> {
  const tasks = areas.flatMap((area) => area.tasks ?? []);
  const running = new Map<Routine, Promise<unknown>>();
  let stopped = false;

  const start = (routine: Routine): void => {
    if (stopped || running.has(routine)) return;
    const run = routine
      .run(services)
      .catch((err: unknown) => services.log.error({ err, routine: routine.name }, 'routine failed'));
    running.set(
      routine,
      run.finally(() => running.delete(routine)),
    );
  };

  const worker = (lane: Lane): Routine => ({
    name: 'outbox',
    everyMs: POLL_MS,
    run: () => drainOutbox(services, tasks, () => stopped, lane),
  });
  const apart = tasks.flatMap(({ kind, workers = 0 }) => Array<string>(workers).fill(kind));
  const busy = new Set<string>();
  const outbox = [
    worker({ kinds: ['not in', apart] }),
    ...apart.map((kind) => worker({ kinds: ['in', [kind]], busy })),
  ];
  const routines = [...outbox, ...areas.flatMap((area) => area.routines ?? [])];
  const timers = routines.flatMap((routine) => [
    // A first run soon after the start, since a server may never stay up for a whole interval.
    setTimeout(start, Math.min(routine.everyMs, 10_000), routine),
    setInterval(start, routine.everyMs, routine),
  ]);
  const wake = (): void => void setTimeout(() => outbox.forEach(start), WAKE_MS);
  services.signals.on('outbox', wake);

  return async () => {
    stopped = true;
    services.signals.off('outbox', wake);
    for (const timer of timers) clearTimeout(timer);
    await Promise.all(running.values());
  };
}
