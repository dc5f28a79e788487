import { expect, test } from 'vitest';
import { localKeeper } from '../../shared/stores/local-keeper.ts';

test('a notice of a new price goes when the shop hides its prices', async () => {
  let consumer_cents = 99_300;
  const price = async (drafts) => ({
    lines: drafts.map((draft) => ({ ...draft, makeable: true, notice: null, consumer_cents })),
  });
  const keeper = localKeeper({ price });
  await keeper.add([{ id: 'a', product: 'luik', answers: {}, quantity: 1, reference: '' }]);
  consumer_cents = 100_000;
  expect((await keeper.load())[0].notice).toMatch(/993,00.*1\.000,00/);
  consumer_cents = null;
  expect(await keeper.load()).toMatchObject([{ consumer_cents: null, notice: null }]);
});
