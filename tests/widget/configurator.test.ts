import { describe, expect, test } from 'vitest';
import { widgetCatalogue } from './catalogue.ts';
import { testPage, until } from './page.ts';

const page = testPage();
const configurator = (product: string, answers = null) => page.mount('configurator', { product, answers });
const lastAnswers = () => page.heard('configure').at(-1).answers;
const MOTORISED = { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'EEN' };

describe('dependent steps', () => {
  test('a box that no required guide fits is disabled, with the reason; the only guide is taken', async () => {
    const form = configurator('kasten');
    const box = await form.find('[value="250"]');
    expect(box.disabled).toBe(true);
    expect(box.closest('label').textContent).toMatch(/Niet bij kast 250|geen geschikte keuze voor Geleider/);
    await form.answer('150');
    expect(lastAnswers()).toEqual({ kast: '150', geleider: 'SMAL' });
    expect(form.text('.done')).toContain('SMAL · automatisch');
  });

  test('a slat that the motor does not suit clears only the motor, and says so', async () => {
    const form = configurator('lamellen', { lamel: 'LICHT', motor: 'KLEIN', zijde: 'LINKS' });
    await form.press('Lamel');
    await form.answer('ZWAAR');
    expect(form.openStep()).toBe('Motor');
    expect(form.text('.notice')).toBe('Deze keuzes passen niet meer en zijn gewist:Motor: Te zwak');
    await form.answer('GROOT');
    expect(lastAnswers()).toEqual({ lamel: 'ZWAAR', motor: 'GROOT', zijde: 'LINKS' });
  });

  test('with manual control the remote is not asked, required, priced or sent', async () => {
    const form = configurator('luik', MOTORISED);
    await form.shows('€ 1.069,00', '.amount');
    await form.press('Bediening');
    await form.answer('BAND');
    expect(form.text('.step-title')).not.toContain('Zender');
    await form.press('Plaats in winkelwagen');
    const { line } = await until(() => page.heard('cart-change')[0] ?? Promise.reject());
    expect(line.answers).toEqual({ breedte: 2000, hoogte: 2000, bediening: 'BAND' });
    expect(line.unitPriceCents).toBe(99_300);
  });

  test.each(['motoren', 'omgekeerd'])('motors from 600 and from 700 mm, in %s', async (product) => {
    const offered = {};
    for (const breedte of [599, 600, 699, 700]) {
      const form = configurator(product, { breedte });
      await form.find('[value=BAND]');
      offered[breedte] = form.all('[type=radio]').flatMap((radio) => (radio.disabled ? [] : radio.value));
    }
    expect(offered).toEqual({
      599: ['BAND'],
      600: ['BAND', 'KLEIN'],
      699: ['BAND', 'KLEIN'],
      700: ['BAND', 'KLEIN', 'GROOT'],
    });
  });

  test('from a finished A1+B1, A2+B2 can be reached', async () => {
    const form = configurator('paren', { a: 'A1', b: 'B1' });
    await form.press('AA1');
    await form.answer('A2');
    expect(lastAnswers()).toEqual({ a: 'A2', b: 'B2' });
  });

  test('a withdrawn colour reopens its step with a notice, and keeps the rest', async () => {
    const rest = { kleur_lijst: 'WIT', geleider_links: 'SMAL', geleider_rechts: 'SMAL', zijde: 'LINKS' };
    const form = configurator('kleuren', { kleur_kast: 'PAARS', ...rest });
    await form.shows('Kleur kast: Deze keuze is niet (meer) leverbaar', '.open');
    await form.answer('GROEN');
    expect(lastAnswers()).toEqual({ kleur_kast: 'GROEN', ...rest });
  });
});

describe('choices', () => {
  test('no choice does not advance; master colour and guide only pre-select', async () => {
    const form = configurator('kleuren');
    await form.shows('Bij benadering.');
    await form.press('Volgende stap');
    expect([form.openStep(), form.text('[role=alert]')]).toEqual(['Kleur kast', 'Kies een optie']);
    await form.answer('GROEN');
    expect(form.all('.open input').find((radio) => radio.checked).value).toBe('GROEN');
    expect(lastAnswers()).toEqual({ kleur_kast: 'GROEN' });
    await form.press('Volgende stap');
    await form.answer('BREED');
    expect(form.all('.open input').find((radio) => radio.checked).value).toBe('BREED');
    await form.shows('3 van 7 stappen');
  });

  test('a RAL option needs its colour, found by Dutch name; the usual choices stop where there is none', async () => {
    const form = configurator('kleuren');
    await form.answer('RAL-KLEUR');
    expect(form.openStep()).toBe('Kleur kast');
    await form.find('[data-missing=true] [role=option]');
    expect(form.all('[role=option]').length).toBeGreaterThan(210);
    await form.type('[role=combobox]', 'MOSGROEN');
    (await form.find('[role=option]')).click();
    await form.shows('RAL 6005 - Mosgroen', '.ral > button');
    await form.press('Verder met standaardkeuzes');
    expect(form.openStep()).toBe('Zijde');
    expect(page.heard('configure').map(({ answers }) => answers)).toEqual([
      { kleur_kast: 'RAL-KLEUR:6005', kleur_lijst: 'RAL-KLEUR:6005', geleider_links: 'SMAL', geleider_rechts: 'SMAL' },
    ]);
  });

  test('a RAL number that is a standard colour offers that colour', async () => {
    const form = configurator('kleuren', { kleur_kast: 'RAL-KLEUR:7016' });
    (await form.find('button.step-head')).click();
    await form.press('Kies standaardkleur Antraciet');
    expect(page.heard('configure').at(-1).answers.kleur_kast).toBe('7016');
  });

  test('the summary hides what amounts to none until asked', async () => {
    const form = configurator('luik', { ...MOTORISED, zender: 'GEEN' });
    await form.shows('Samenvatting');
    expect(form.text('.overview')).not.toContain('Zender');
    await form.press('Alle opties');
    expect(form.text('.overview')).toContain('ZenderGeen');
  });
});

describe('sizes', () => {
  test.each(['1.250', ' 1250 ', '1250 mm'])('%j is 1250', async (typed) => {
    const form = configurator('luik');
    await form.type('.open input', typed);
    await form.press('Volgende stap');
    expect(lastAnswers()).toEqual({ breedte: 1250 });
  });

  test.each([
    ['125,5', 'Bedoel je 125,5 cm?', 1255],
    ['125', 'Bedoel je centimeters?', 1250],
    ['2001', 'Vul a.u.b. een getal in tussen 400 en 2000', 2000],
    ['399', 'Vul a.u.b. een getal in tussen 400 en 2000', 400],
  ])('%s is refused, and a size is offered', async (typed, message, offered) => {
    const form = configurator('luik');
    await form.type('.open input', typed);
    await form.press('Volgende stap');
    expect(form.text('[role=alert]')).toContain(message);
    await form.press(`Neem ${offered} mm`);
    expect(lastAnswers()).toEqual({ breedte: offered });
  });

  test('text is refused once typing stops, and a size is drawn and priced before it is confirmed', async () => {
    const form = configurator('luik', { breedte: 2000 });
    expect((await form.find('.open input')).placeholder).toBe('Min: 400, Max: 2000');
    await form.type('.open input', 'hoog');
    await form.shows('Vul a.u.b. een getal in tussen 400 en 2000', '[role=alert]');
    await form.type('.open input', '900');
    expect(form.all('.drawing svg')[0].getAttribute('aria-label')).toContain('2000 × 900 mm');
    await form.shows('Richtprijs incl. BTW, met standaardkeuzes€ 657,00', '.amount');
    expect(page.heard('configure')).toEqual([]);
  });
});

describe('adding', () => {
  test('a failed price call shows a retry, and nothing can be added', async () => {
    const form = configurator('luik', { breedte: 2000, hoogte: 2000 });
    await form.shows('Richtprijs');
    const reconnect = page.disconnect();
    await form.answer('BAND');
    await form.shows('Geen verbinding met de server', '.price');
    expect([form.all('.add')[0].disabled, form.text('.amount strong')]).toEqual([true, '–']);
    expect(page.heard('error').map(({ kind }) => kind)).toEqual(['network']);
    reconnect();
    await form.press('Opnieuw proberen');
    await form.shows('€ 993,00', '.amount');
    expect(page.heard('configure').at(-1)).toMatchObject({ product: 'luik', finished: true, unitPriceCents: 99_300 });
  });

  test('a price that changed meanwhile is shown before the line is added', async () => {
    const form = configurator('luik', MOTORISED);
    await form.shows('€ 1.069,00', '.amount');
    await page.publish(widgetCatalogue(100_000));
    await form.press('Plaats in winkelwagen');
    await form.shows('De stukprijs is gewijzigd van € 1.069,00 naar € 1.076,00');
    expect(page.heard('cart-change')).toEqual([]);
    await form.press('Plaats in winkelwagen');
    await until(() => expect(page.heard('cart-change')[0].cart.totalCents).toBe(107_600));
  });

  test('an option that was withdrawn while the page was open is no dead end', async () => {
    const form = configurator('lamellen', { lamel: 'LICHT', motor: 'SOLAR' });
    await form.shows('inbegrepen', '.open');
    const newer = widgetCatalogue();
    newer.products.find(({ slug }) => slug === 'lamellen').features[1].options.pop();
    await page.publish(newer);
    await form.answer('LINKS');
    await form.press('Opnieuw proberen');
    await form.shows('Motor: Deze keuze is niet (meer) leverbaar', '.open');
    await form.answer('GROOT');
    await form.shows('Stukprijs incl. BTW€ 100,00', '.amount');
  });

  test('what is typed counts, a double click adds once, and the choices can be used again', async () => {
    const form = configurator('luik', MOTORISED);
    await form.type('.open input', ' <b>Keuken</b> ');
    await form.press('Volgende stap');
    await form.type('.open input', '10000');
    await form.press('Plaats in winkelwagen');
    await form.shows('Aantal mag maximaal 9999 zijn.');
    await form.type('.open input', '3');
    form.all('.add')[0].click();
    form.all('.add')[0].click();
    await form.press('Zelfde keuzes, andere maten');
    expect(page.heard('cart-change').map(({ line }) => [line.reference, line.quantity])).toEqual([
      ['<b>Keuken</b>', 3],
    ]);
    await form.answer(1000, 1000);
    expect(lastAnswers()).toEqual({ ...MOTORISED, breedte: 1000, hoogte: 1000 });
  });

  test('starting again asks first', async () => {
    const form = configurator('luik', { breedte: 1000 });
    await form.press('Opnieuw beginnen');
    await form.press('Nee');
    expect(form.openStep()).toBe('Hoogte');
    await form.press('Opnieuw beginnen');
    await form.press('Ja');
    expect(form.openStep()).toBe('Breedte');
  });
});
