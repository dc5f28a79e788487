import { expect, test, vi } from 'vitest';
import { SHORT_ANSWERS, SIZES } from '../support/short-catalogue.ts';
import { testPage, until } from './page.ts';

const page = testPage();
const ASKED = { ...SIZES, bediening: 'MOTOR', kleur_kast: 'WIT' };
const configurator = (answers = null, more = {}) => page.mount('configurator', { product: 'kort', answers, ...more });
const lastLine = (count: number) => until(() => page.heard('cart-change')[count - 1].line);

test('a consumer gets only their own questions, and the line says what was assumed', async () => {
  const form = configurator();
  await form.shows('0 van 4 stappen');
  await form.answer(1000, 1000, 'MOTOR', 'WIT');
  expect([form.openStep(), form.text()]).toEqual(['', expect.not.stringContaining('Zijde')]);
  await form.press('Plaats in winkelwagen');
  expect(await lastLine(1)).toMatchObject({ answers: SHORT_ANSWERS, assumed: ['zijde', 'kast', 'kleur_lijst'] });
  const steps = page.heard('step').map(({ step, total }) => `${step}/${total}`);
  expect(steps.slice(0, 5)).toEqual(['breedte/4', 'hoogte/4', 'bediening/4', 'kleur_kast/4', 'null/4']);
});

test('steps="all" asks every step, and assumes nothing', async () => {
  const form = configurator({ ...SIZES, bediening: 'MOTOR' }, { steps: 'all' });
  await form.shows('Zijde', '.open');
  await form.answer('RECHTS', '137', 'WIT', 'WIT');
  await form.press('Plaats in winkelwagen');
  expect(await lastLine(1)).not.toHaveProperty('assumed');
});

test("under 'Meer opties' an answer becomes the visitor's own; the others follow each change, also after a reload", async () => {
  const form = configurator(ASKED);
  await form.press('Meer opties');
  expect(form.text('.more .step-value')).toBe('Rechts · standaard|137 mm · standaard|Wit · standaard');
  await form.press('Zijde');
  await form.answer('RECHTS');
  await form.press('Plaats in winkelwagen');
  const { id, assumed } = await lastLine(1);
  expect(assumed).toEqual(['kast', 'kleur_lijst']);

  page.reload();
  const cart = page.mount('cart');
  await cart.press('Aanpassen');
  await cart.press('Kleur');
  await cart.answer('GROEN');
  await cart.press('Wijzigingen opslaan');
  expect(await lastLine(1)).toMatchObject({ answers: { kleur_lijst: 'GROEN' }, assumed });
  const { lines } = await cart.element.updateLine(id, { answers: { hoogte: 2000, kleur_lijst: 'WIT' } });
  expect(lines).toMatchObject([{ answers: { kast: '165', kleur_lijst: 'WIT' }, assumed: ['kast'] }]);

  // Confirming the last assumption changes no answer, and is saved all the same.
  await cart.press('Aanpassen');
  await cart.press('Meer opties');
  await cart.press('Kast');
  await cart.answer('165');
  await cart.press('Wijzigingen opslaan');
  expect(await lastLine(3)).not.toHaveProperty('assumed');
});

test('one call prices every option and its estimate, and the price opens to its lines', async () => {
  const fetching = vi.spyOn(globalThis, 'fetch');
  const form = configurator(SIZES);
  await form.shows('− € 120,50|inbegrepen|+ € 239|op aanvraag', '[part=cost]');
  expect(form.text('.option')).toContain('Zonder kabel');
  await until(() => expect(form.all('.option svg')).toHaveLength(4));
  await form.pick('ACCU');
  await form.shows('Op aanvraag', '.amount');
  await form.pick('SOLAR');
  await form.shows('€ 891,00', '.amount');
  expect(fetching.mock.calls.map(([url]) => `${url}`.split('/').at(-1))).toEqual(['kort', 'explain']);
  await form.press('891');
  await form.shows('€ 652,00|€ 14,00|€ 225,00|€ 891,00', '[part=breakdown] dd');
});

test('without a connection the options say that their prices are missing, and can get them after all', async () => {
  const form = configurator({ breedte: 1000 });
  await form.shows('Hoogte', '.open');
  const reconnect = page.disconnect();
  await form.answer(1000);
  await form.shows('Prijzen niet geladen');
  reconnect();
  await form.press('Prijzen niet geladen');
  await form.shows('+ € 239', '[part=cost]');
  await form.shows('€ 652,00', '.amount');
});
