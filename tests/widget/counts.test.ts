import { expect, test, vi } from 'vitest';
import { testPage, until } from './page.ts';

const page = testPage();

function sentCounts() {
  const fetching = vi.spyOn(globalThis, 'fetch');
  return () =>
    fetching.mock.calls.filter(([url]) => `${url}`.endsWith('/count')).map(([, { body }]) => JSON.parse(body));
}

test('a visitor is counted from their first answer to their last, once for each product', async () => {
  const sent = sentCounts();
  const form = page.mount('configurator', { product: 'luik' });
  await form.shows('Breedte');
  expect(sent()).toEqual([]);
  await form.answer(1000, 1000, 'BAND');
  // A change of mind opens a question again, of a visitor who had finished.
  await form.press('Bediening');
  await form.answer('MOTOR', 'EEN');
  await form.press('Plaats in winkelwagen');
  await form.shows('is toegevoegd');
  await form.answer(1200);
  await until(() => expect(sent()).toHaveLength(4));
  expect(sent()).toEqual([
    { product: 'luik', to: 'hoogte' },
    { product: 'luik', from: 'hoogte', to: 'bediening' },
    { product: 'luik', from: 'bediening' },
    { product: 'luik', to: 'hoogte' },
  ]);
});

test('nothing is sent for a shop that does not count', async ({ onTestFinished }) => {
  const turn = (count_visits) => page.server.db.updateTable('shops').set({ count_visits }).execute();
  await turn(0);
  onTestFinished(async () => void (await turn(1)));
  const sent = sentCounts();
  const form = page.mount('configurator', { product: 'kasten' });
  await form.answer('150');
  expect([page.heard('step').length > 1, sent()]).toEqual([true, []]);
});
