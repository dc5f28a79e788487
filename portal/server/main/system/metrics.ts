import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { forbidden } from '../../core/http/errors.ts';
import { requestHeader } from '../../core/http/headers.ts';
import type { Handler } from '../../core/http/route.ts';
import { mailTask } from '../../core/mail/send-mail.ts';
import { failingOutside, OUTSIDE } from '../../core/outside.ts';
import { sameSecret } from '../../core/secrets.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { queueDepths } from '../../core/threads/turns.ts';
import { promptly } from './readiness.ts';

export interface Metrics {
  /** `route` is a pattern, so there are only so many, and none names a customer. */
  observe(request: { method: string; route: string; status: number }, seconds: number): void;
  serve: Handler;
}

declare module '../../core/services.ts' {
  interface Services {
    metrics?: Metrics;
  }
}

interface Backlog {
  kind: string;
  due: number;
  oldest: string | null;
  failed: number;
}

function readBacklog(services: Services): Promise<Backlog[]> {
  const now = timestamp(services);
  return services.db
    .selectFrom('outbox')
    .where('status', 'in', ['pending', 'failed'])
    .groupBy('kind')
    .select((eb) => {
      const due = eb.and([eb('status', '=', 'pending'), eb('due_at', '<=', now)]);
      return [
        'kind',
        eb.fn.count<number>('id').filterWhere(due).as('due'),
        eb.fn.min('due_at').filterWhere(due).as('oldest'),
        eb.fn.count<number>('last_error').as('failed'),
      ];
    })
    .execute();
}

export function createMetrics(services: Services, token: string): Metrics {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `lamel_${name}`, help, labelNames, registers });
  const requests = new Histogram({
    name: 'lamel_request_seconds',
    help: 'From a request to its answer',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30],
    registers,
  });
  const queues = gauge('queue_jobs', 'Jobs of this process that wait or are under way', 'queue');
  const failing = gauge('failing', '1 while it hangs or fails for this process', 'service');
  const due = gauge('outbox_due', 'Tasks that are due and not started', 'kind');
  const late = gauge('outbox_late_seconds', 'How long the oldest of them has been due', 'kind');
  const mails = gauge('failed_mails', 'Mails whose last attempt failed, and that nobody has dismissed');

  async function measure(): Promise<void> {
    const backlog = await promptly(services, readBacklog(services));
    failing.set({ service: 'database' }, Number(!backlog));
    const away = failingOutside(services.config);
    for (const service of OUTSIDE) failing.set({ service }, Number(away.includes(service)));
    for (const [queue, jobs] of queueDepths()) queues.set({ queue }, jobs);
    if (!backlog) return;
    for (const { kind } of services.areas.flatMap(({ tasks = [] }) => tasks)) {
      const own = backlog.find((row) => row.kind === kind);
      due.set({ kind }, own?.due ?? 0);
      late.set({ kind }, own?.oldest ? (services.now().getTime() - Date.parse(own.oldest)) / 1000 : 0);
      if (kind === mailTask.kind) mails.set(own?.failed ?? 0);
    }
  }

  return {
    observe: (request, seconds) => requests.observe(request, seconds),
    async serve(http): Promise<Response> {
      if (!sameSecret(requestHeader(http, 'authorization') ?? '', `Bearer ${token}`)) throw forbidden();
      await measure();
      return http.body(await register.metrics(), 200, { 'Content-Type': register.contentType });
    },
  };
}
