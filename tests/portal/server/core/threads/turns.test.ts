import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { onBehalfOf } from '../../../../../portal/server/core/threads/asker.ts';
import { createTurns, queueDepths } from '../../../../../portal/server/core/threads/turns.ts';
import { createClient } from '../../../../../shared/api/client.ts';
import { getHealth } from '../../../../../shared/api/system.ts';
import { refusal } from '../../../../support/client.ts';

afterEach(() => {
  vi.useRealTimers();
});

/** A job's owner is the first letter of its name; one in lower case is background work. */
function line(bounds) {
  const inTurn = createTurns('test', bounds);
  const started = [];
  const ends = [];
  const ask = (name: string) =>
    onBehalfOf({ owner: name[0].toUpperCase(), background: /^[a-z]/.test(name) }, () =>
      inTurn(() => {
        started.push(name);
        return new Promise((resolve, reject) => ends.push(name.endsWith('!') ? reject : resolve));
      }),
    );
  async function finish() {
    for (await tick(); ends.length; await tick()) ends.shift()();
    return started.join(' ');
  }
  return { ask, started, finish };
}

test('companies take turns, people go before background work, and a failure frees its turn', async () => {
  const { ask, finish } = line({ running: 1, waiting: 10 });
  const all = Promise.allSettled(['A1!', 'A2', 'A3', 'b1', 'd1', 'B2', 'B3', 'C1'].map(ask));
  expect(queueDepths().get('test')).toBe(8);
  expect(await finish()).toBe('A1! B2 C1 A2 B3 A3 d1 b1');
  await all;
  expect(queueDepths().get('test')).toBe(0);
});

test('one company cannot take every place', async () => {
  const { ask, started, finish } = line({ running: 3, runningEach: 2, waiting: 10 });
  for (const name of ['A1', 'A2', 'A3', 'B1', 'B2']) ask(name);
  await tick();
  expect(started).toEqual(['A1', 'A2', 'B1']);
  await finish();
});

test('past its own bound a company gets a 429, past the whole bound anyone a 503; background work waits', async () => {
  const { ask, finish } = line({ running: 1, waiting: 3, waitingEach: 2 });
  for (const name of ['A1', 'A2', 'A3']) ask(name);
  const own = await refusal(ask('A4'));
  expect([own.status, own.headers]).toEqual([429, { 'Retry-After': `${own.extra.retry_after}` }]);
  for (const name of ['B1', 'a5']) ask(name);
  expect(await refusal(ask('C1'))).toMatchObject({ status: 503, extra: { retry_after: expect.any(Number) } });
  expect(await finish()).toBe('A1 B1 A2 A3 a5');
});

test('a person is not kept waiting for ever, and neither is background work', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const { ask, finish } = line({ running: 1, waiting: 10 });
  for (const name of ['A1', 'b1']) ask(name);
  const late = refusal(ask('C1'));
  vi.advanceTimersByTime(40_000);
  expect(await late).toMatchObject({ status: 503 });
  ask('D1');
  expect(await finish()).toBe('A1 b1 D1');
});

test('our client waits as long as a busy server asks, for half its time-out, and repeats no other refusal', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'], now: 0 });
  async function seconds(...answers) {
    const [start, asked] = [Date.now(), []];
    const fetch = async () => {
      asked.push((Date.now() - start) / 1000);
      return Response.json(...answers.shift());
    };
    let outcome: unknown;
    createClient({ fetch })(getHealth, {}).then(
      () => (outcome = 200),
      ({ status }) => (outcome = status),
    );
    for (; !outcome; await tick()) vi.runAllTimers();
    return [outcome, asked];
  }
  const busy = (status, retry_after) => [{ retry_after }, { status }];
  expect(await seconds(busy(429, 2), busy(503, 3), [{}])).toEqual([200, [0, 2, 5]]);
  expect(await seconds(busy(429, 5), busy(429, 5))).toEqual([429, [0, 5]]);
  expect(await seconds(busy(503, undefined))).toEqual([503, [0]]);
});
