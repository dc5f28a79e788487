import type { Routine, ServerArea } from '../core/area.ts';
import { drainOutbox, dueKinds, laneOf } from '../core/outbox/outbox.ts';
import type { Services } from '../core/services.ts';
import { onBehalfOf } from '../core/threads/asker.ts';

const POLL_MS = 2_000;
/** The answer to the call that queued the work goes first. */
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

  /** Each lane has its own workers, so that one kind of task holds up no other. */
  const crews = new Map<string, Routine[]>();
  function crewOf(kind: string): Routine[] {
    const { name, workers, ...lane } = laneOf(tasks, kind);
    const run = (): Promise<void> =>
      onBehalfOf({ owner: name, background: true }, () => drainOutbox(services, tasks, () => stopped, lane));
    const crew = crews.get(name) ?? Array.from({ length: workers }, () => ({ name, everyMs: POLL_MS, run }));
    crews.set(name, crew);
    return crew;
  }
  const outbox: Routine = {
    name: 'outbox',
    everyMs: POLL_MS,
    run: async () => (await dueKinds(services)).flatMap(crewOf).forEach(start),
  };

  const routines = [outbox, ...areas.flatMap((area) => area.routines ?? [])];
  const timers = routines.flatMap((routine) => [
    // A first run soon after the start, since a server may never stay up for a whole interval.
    setTimeout(start, routine.atOnce ? 0 : Math.min(routine.everyMs, 10_000), routine),
    setInterval(start, routine.everyMs, routine),
  ]);
  const waking = setTimeout(start, WAKE_MS, outbox);
  const wake = (): void => void waking.refresh();
  services.signals.on('outbox', wake);

  return async () => {
    stopped = true;
    services.signals.off('outbox', wake);
    for (const timer of [...timers, waking]) clearTimeout(timer);
    await Promise.all(running.values());
  };
}
