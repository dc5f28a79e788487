import { describe, expect, onTestFinished, test } from 'vitest';
import { widgetCatalogue } from './catalogue.ts';
import { testPage, until } from './page.ts';

const page = testPage();
const answers = { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'EEN' };

describe('methods', () => {
  test('work before lamel-ready, on either element, with one event a change from where it happened', async () => {
    const { element: form } = page.mount('configurator');
    const { element: cart } = page.mount('cart');
    const added = await form.addLine({ product: 'luik', answers, quantity: 2, reference: 'Hal' });
    const { id } = added.lines[0];
    const summary = [
      { title: 'Breedte', value: '2000 mm' },
      { title: 'Hoogte', value: '2000 mm' },
      { title: 'Bediening', value: 'Motor' },
      { title: 'Zender', value: '1 kanaal' },
    ];
    expect(added).toEqual({
      charges: [],
      lines: [
        {
          id,
          product: 'luik',
          title: 'Luik',
          reference: 'Hal',
          quantity: 2,
          unitPriceCents: 106_900,
          answers,
          summary,
        },
      ],
      count: 2,
      totalCents: 213_800,
      currency: 'EUR',
      vatIncluded: true,
    });
    added.lines[0].answers.breedte = 1;
    expect((await cart.getCart()).lines[0].answers).toEqual(answers);

    const manual = await cart.updateLine(id, { answers: { bediening: 'BAND' } });
    expect(manual.lines[0].answers).toEqual({ breedte: 2000, hoogte: 2000, bediening: 'BAND' });
    await cart.updateLine(id, { quantity: 2 });
    await form.removeLine(id);
    await cart.addLine({ product: 'luik', answers });
    await cart.clearCart();
    await cart.clearCart();

    const changes = page.events.filter(({ type }) => type === 'lamel-cart-change');
    expect(changes.map(({ target, detail }) => [target, detail.action, detail.line?.title, detail.cart.count])).toEqual(
      [
        [form, 'add', 'Luik', 2],
        [cart, 'update', 'Luik', 2],
        [form, 'remove', 'Luik', 0],
        [cart, 'add', 'Luik', 1],
        [cart, 'clear', undefined, 0],
      ],
    );
    expect(page.heard('ready')).toHaveLength(2);
    expect(page.events.every(({ bubbles, composed }) => bubbles && composed)).toBe(true);
  });

  test('a refusal rejects, emits its reason and changes nothing', async () => {
    const { element } = page.mount('cart');
    const before = await element.addLine({ product: 'luik', answers });
    const { id } = before.lines[0];
    const line = (changes) => () => element.addLine({ product: 'luik', answers, ...changes });
    const refusals = [
      [line({ answers: { ...answers, breedte: 399 } }), 'tussen 400 en 2000'],
      [line({ answers: { ...answers, breedte: 2001 } }), 'tussen 400 en 2000'],
      [line({ answers: { ...answers, breedte: 500 } }), 'Vanaf 600 mm breed'],
      [line({ answers: { breedte: 1000 } }), 'Hoogte is nog niet ingevuld'],
      [line({ answers: { ...answers, zender: null } }), /\w/],
      [line({ answers: [] }), "'answers' (een object)"],
      [line({ product: 'pergola' }), /product/i],
      [line({ quantity: 0 }), 'minimaal 1'],
      [line({ quantity: 1.5 }), 'heel getal'],
      [line({ reference: 'x'.repeat(101) }), '100 tekens'],
      [() => element.addLine(), "'product'"],
      [() => element.updateLine(id), 'Wijzigingen zijn een object'],
      [() => element.updateLine(id, { quantity: '2' }), 'heel getal'],
      [() => element.updateLine(id, { answers: { breedte: 500 } }), 'Vanaf 600 mm breed'],
      [() => element.updateLine(id, { answers: { bediening: 'BAND', zender: 'EEN' } }), 'Niet van toepassing'],
      [() => element.updateLine('weg', { quantity: 2 }), 'staat niet meer in de winkelwagen'],
      [() => element.removeLine('weg'), 'staat niet meer in de winkelwagen'],
    ];
    for (const [call, reason] of refusals) {
      page.events.length = 0;
      await expect.soft(call(), `${call}`).rejects.toThrow(reason);
      expect.soft(page.events.map(({ type, detail }) => [type, detail.kind])).toEqual([['lamel-error', 'refused']]);
    }
    expect(await element.getCart()).toEqual(before);
  });
});

test('lamel-step tells of each question that comes on screen, once, and of the end', async () => {
  const form = page.mount('configurator', { product: 'luik' });
  await form.answer(2000, 2000, 'BAND');
  await form.press('Volgende stap');
  await form.press('Hoogte');
  expect(page.heard('step').map(({ product, step, number, total }) => `${product} ${step} ${number}/${total}`)).toEqual(
    ['luik breedte 1/4', 'luik hoogte 2/4', 'luik bediening 3/4', 'luik null 3/3', 'luik hoogte 2/3'],
  );
});

describe('attributes', () => {
  test('are live properties', async () => {
    const form = page.mount('configurator');
    await form.press('kasten');
    await form.shows('Kast', '.open .step-title');
    form.element.product = 'luik';
    form.element.answers = { breedte: 1200 };
    await form.shows('Hoogte', '.open');
    expect(form.element.getAttribute('product')).toBe('luik');
    form.element.setAttribute('texts', '{"next": "Verder", "reference": "Ruimte", "close": "Dicht", "add": 7}');
    await form.shows('Verder', '[part=next]');
    expect(form.text('.step-title')).toContain('Ruimte');
    expect(form.openStep()).toBe('Hoogte');
    await form.press('Delen');
    await form.press('Dicht');
    expect(page.heard('ready')).toHaveLength(1);
  });

  test('a cart can be a button with a drawer, which the configurator opens', async () => {
    const cart = page.mount('cart', { variant: 'drawer' });
    const form = page.mount('configurator', { product: 'luik', answers });
    await form.press('Plaats in winkelwagen');
    await cart.shows('Winkelwagen 1', '[part=button]');
    expect(cart.all('dialog')).toEqual([]);
    await form.press('Bekijk winkelwagen');
    await cart.shows('€ 1.069,00', 'dialog');
  });

  test('a shop that hides its prices shows and emits none, and still fills the cart', async () => {
    const showPrices = (show_prices) => page.server.db.updateTable('shops').set({ show_prices }).execute();
    await showPrices(0);
    onTestFinished(async () => void (await showPrices(1)));
    const [form, cart] = [page.mount('configurator', { product: 'luik', answers }), page.mount('cart')];
    await form.shows('Op aanvraag', '.amount');
    await form.press('Plaats in winkelwagen');
    await cart.shows('Op aanvraag', '[part=line]');
    expect(form.text() + cart.text()).not.toContain('€');
    expect(page.heard('cart-change')).toMatchObject([{ line: { unitPriceCents: null }, cart: { totalCents: null } }]);
  });

  test.each([
    ['configurator', { shop: 'pk_fout' }, 'winkelsleutel is niet bekend'],
    ['cart', { shop: 'pk_fout' }, 'winkelsleutel is niet bekend'],
    ['cart', { shop: null }, "'shop' ontbreekt"],
    ['configurator', { product: 'pergola' }, "Het product 'pergola' is hier niet beschikbaar."],
  ])('a %s with %j says so, once', async (tag, attributes, message) => {
    await page.mount(tag, attributes).shows(message);
    await until(() =>
      expect(page.heard('error')).toEqual([{ kind: 'setup', message: expect.stringContaining(message) }]),
    );
    expect(page.heard('ready')).toEqual([]);
  });

  test('answers that are no object are reported, and those that are no answers are dropped', async () => {
    await page.mount('configurator', { product: 'luik', answers: '{breedte' }).shows('Breedte', '.open');
    expect(page.heard('error')).toEqual([
      { kind: 'setup', message: "'answers' moet een object zijn, of JSON daarvan." },
    ]);
    const odd = { breedte: 1000, hoogte: { toString: 1 }, bediening: ['BAND'] };
    await page.mount('configurator', { product: 'luik', answers: odd }).shows('Hoogte', '.open .step-title');
  });
});

test('a product that was withdrawn while its card showed has a way back, to the cards of now', async () => {
  const form = page.mount('configurator');
  await form.shows('paren');
  const catalogue = widgetCatalogue();
  await page.publish({ ...catalogue, products: catalogue.products.filter(({ slug }) => slug !== 'paren') });
  await form.press('paren');
  await form.shows('niet beschikbaar');
  await form.press('Ander product');
  await form.shows('lamellen');
  expect(form.text()).not.toContain('paren');
});

test('with each kind of surcharge, the summary, the events and the cart agree', async () => {
  const catalogue = widgetCatalogue();
  catalogue.grids['kap.csv'] = { columns: ['Kap'], rows: [1000, 2000], cents: [[3000], [4550]] };
  catalogue.products[0].price.push(
    { label: 'Kap', grid: 'kap.csv', unit: 'mm', rows: 'breedte', column: 'Kap' },
    { label: 'Lak', percent: 7.5, of: ['Basisprijs'] },
    { label: 'Geleider', amount: '14.333 * fd(hoogte) / 1000', net: true },
  );
  await page.publish(catalogue);
  // 993 + 76 + 45,50 + 74,48 + 28,67
  const unitPriceCents = 121_765;
  const form = page.mount('configurator', { product: 'luik', answers });
  const cart = page.mount('cart');
  await form.shows('€ 1.217,65');
  await until(() => expect(page.heard('configure').at(-1)).toMatchObject({ finished: true, unitPriceCents }));
  await form.press('Plaats in winkelwagen');
  await cart.shows('€ 1.217,65');
  expect(page.heard('cart-change')).toMatchObject([{ line: { unitPriceCents }, cart: { totalCents: unitPriceCents } }]);
});
