import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { widgetCatalogue } from './catalogue.ts';
import { testPage, until } from './page.ts';

const page = testPage();
const LINE = { product: 'luik', answers: { breedte: 2000, hoogte: 2000, bediening: 'BAND' }, reference: 'Keuken' };
const actions = () => page.heard('cart-change').map(({ action }) => action);
const stored = () => Object.keys({ ...localStorage }).sort();

async function cartWith(...lines: object[]) {
  const cart = page.mount('cart');
  for (const line of lines) await cart.element.addLine({ ...LINE, ...line });
  await until(() => expect(cart.all('[part=line]')).toHaveLength(lines.length));
  page.events.length = 0;
  return cart;
}

describe('lines', () => {
  test('twelve of € 993 are € 11.916,00, with the VAT taken out once', async () => {
    const cart = await cartWith({});
    await cart.type('.stepper input', '1');
    await cart.type('.stepper input', '12');
    await cart.shows('12× LuikSubtotaal excl. BTW€ 9.847,93BTW 21%€ 2.068,07Totaal incl. BTW€ 11.916,00', '.totals');
    expect(page.heard('cart-change')).toMatchObject([{ line: { quantity: 12 }, cart: { totalCents: 1_191_600 } }]);
  });

  test("the dealer's own rate shows, also from storage alone", async () => {
    const setRate = (consumer_vat_percent) =>
      page.server.db.updateTable('companies').set({ consumer_vat_percent }).execute();
    await setRate(19);
    onTestFinished(() => setRate(21));
    const totals = 'Subtotaal excl. BTW€ 820,66BTW 19%€ 155,93Totaal incl. BTW€ 976,59';
    await (await cartWith({})).shows(totals, '.totals');
    page.reload();
    page.disconnect();
    await page.mount('cart').shows(totals, '.totals');
  });

  test.each([
    ['0', 'Aantal moet minimaal 1 zijn.'],
    ['10000', 'Aantal mag maximaal 9999 zijn.'],
    ['1,5', 'Aantal moet een heel getal zijn.'],
  ])('a quantity of %s is refused', async (typed, message) => {
    const cart = await cartWith({});
    await cart.type('.stepper input', typed);
    expect(cart.text('[role=alert]')).toBe(message);
    expect((await cart.element.getCart()).count).toBe(1);
  });

  test('duplicating, and deleting after a question', async () => {
    const cart = await cartWith({});
    // The second tap comes while the first copy waits for its price.
    const [send, slow] = [globalThis.fetch, { arrive() {} }];
    const arrived = new Promise<void>((resolve) => (slow.arrive = resolve));
    vi.spyOn(globalThis, 'fetch').mockImplementationOnce((...call) => arrived.then(() => send(...call)));
    await cart.press('Dupliceren');
    await cart.press('Dupliceren');
    slow.arrive();
    await until(() => expect(cart.all('[part=line]')).toHaveLength(2));
    await cart.press('Verwijderen');
    await cart.shows('Product verwijderen?');
    await cart.press('Nee');
    await cart.press('Verwijderen');
    await cart.press('Ja');
    await until(() => expect(actions()).toEqual(['add', 'remove']));
    expect(stored()).toHaveLength(1);
  });

  test('editing works on a copy: cancel and reload leave the line, saving changes it', async () => {
    const editWidth = async (cart) => {
      await cart.press('Aanpassen');
      await cart.press('Breedte');
      await cart.answer(1000);
      await cart.shows('€ 750,00', '.amount');
    };
    let cart = await cartWith({});
    const before = await cart.element.getCart();
    await editWidth(cart);
    await cart.press('Sluiten');
    expect(await cart.element.getCart()).toEqual(before);
    await editWidth(cart);
    page.reload();
    cart = page.mount('cart');
    expect(await cart.element.getCart()).toEqual(before);
    await editWidth(cart);
    await cart.press('Wijzigingen opslaan');
    await until(() => expect(cart.all('dialog')).toEqual([]));
    expect(page.heard('cart-change')).toMatchObject([
      { action: 'update', line: { id: before.lines[0].id, reference: 'Keuken', unitPriceCents: 75_000 } },
    ]);
  });
});

describe('a stored cart', () => {
  test('that is damaged keeps every line it can, and says what changed', async () => {
    await cartWith({ reference: 'a' }, { reference: 'b' }, { reference: 'c' }, { reference: 'd' });
    const keyOf = (reference) =>
      stored().find((key) => localStorage.getItem(key).includes(`"reference":"${reference}"`));
    const [b, c, d] = ['b', 'c', 'd'].map(keyOf);
    localStorage.setItem(b, localStorage.getItem(b).slice(0, 60));
    localStorage.setItem(c, localStorage.getItem(c).replace('"quantity":1', '"quantity":"veel"'));
    localStorage.setItem(d, localStorage.getItem(d).replace('99300', '1'));
    page.reload();
    const cart = page.mount('cart');
    const { lines, totalCents } = await cart.element.getCart();
    expect([lines.map(({ reference }) => reference), totalCents]).toEqual([['a', 'c', 'd'], 3 * 99_300]);
    await cart.shows('Niet te herstellen regels: 1.');
    expect(cart.text()).toContain('Deze regel was beschadigd en is hersteld.');
  });

  test('that is older than the catalogue is priced again, and a line that cannot be made blocks the checkout', async () => {
    await cartWith({}, { product: 'lamellen', answers: { lamel: 'LICHT', motor: 'SOLAR', zijde: 'LINKS' } });
    const newer = widgetCatalogue(100_000);
    newer.products.find(({ slug }) => slug === 'lamellen').features[1].options.pop();
    await page.publish(newer);
    page.reload();
    const cart = page.mount('cart');
    await cart.shows('De stukprijs is gewijzigd van € 993,00 naar € 1.000,00.');
    expect(cart.text()).toContain('niet (meer) leverbaar');
    expect(await cart.element.getCart()).toMatchObject({ count: 2, totalCents: null });
    await cart.press('Offerte aanvragen');
    await cart.shows('Pas de gemarkeerde producten aan');
    expect(page.heard('checkout')).toEqual([]);
    await cart.press('Aanpassen');
    await cart.answer('GROOT');
    await cart.press('Wijzigingen opslaan');
    await cart.shows('€ 1.100,00', '.totals');
  });

  test('is kept while the server is down, with a retry', async () => {
    await cartWith({});
    page.reload();
    const reconnect = page.disconnect();
    const cart = page.mount('cart');
    await cart.shows('Geen verbinding met de server');
    expect(cart.text('[part=line]')).toContain('Keuken');
    await expect(cart.element.addLine(LINE)).rejects.toMatchObject({ kind: 'network' });
    reconnect();
    await cart.press('Opnieuw proberen');
    await until(() => expect(page.heard('ready')).toMatchObject([{ cart: { totalCents: 99_300 } }]));
    expect(cart.text()).not.toContain('Geen verbinding');
  });
});

describe('asking for a quote', () => {
  const leads = () => page.server.db.selectFrom('leads').select('id').execute();

  test('can be taken over by the page', async () => {
    const cart = await cartWith({});
    cart.element.addEventListener('lamel-checkout', (event) => event.preventDefault());
    await cart.press('Offerte aanvragen');
    expect(page.heard('checkout')).toMatchObject([{ cart: { count: 1 } }]);
    expect(cart.all('dialog')).toEqual([]);
  });

  test('loses nothing to a missing field, a closed form, a new price or a lost answer, and makes one lead', async () => {
    const cart = await cartWith({ quantity: 2 });
    // happy-dom does not tie a button to its form across a shadow root.
    const submit = async () => (await cart.find('form')).requestSubmit();
    await cart.press('Offerte aanvragen');
    await cart.type('[name=first_name]', 'Daniëlle');
    await cart.type('[name=email]', 'geen adres');
    await submit();
    await cart.shows('Vul een geldig e-mailadres in');
    expect(cart.all('[aria-invalid=true]').map(({ name }) => name)).toEqual(['last_name', 'email', 'consent']);

    await cart.press('Sluiten');
    await cart.press('Offerte aanvragen');
    expect((await cart.find('[name=first_name]')).value).toBe('Daniëlle');
    await cart.type('[name=last_name]', 'Şahin');
    await cart.type('[name=email]', ' D.Sahin@Example.com ');
    (await cart.find('[name=consent]')).click();
    await page.publish(widgetCatalogue(100_000));
    await submit();
    await cart.shows('€ 2.000,00', 'form .totals');
    await cart.shows('prijs', 'form .notice');
    expect(await leads()).toEqual([]);

    const send = globalThis.fetch;
    vi.spyOn(globalThis, 'fetch').mockImplementationOnce((...call) => send(...call).then(() => Promise.reject()));
    await submit();
    await cart.shows('Geen verbinding', 'form .notice');
    expect(stored()).toEqual(['lamel:asking:1:pk_demo', expect.stringContaining('lamel:cart:')]);
    await submit();
    await cart.shows('Bedankt voor je aanvraag');

    const [{ id }, ...others] = await leads();
    expect(others).toEqual([]);
    expect(page.heard('lead')).toMatchObject([{ id, cart: { count: 2, totalCents: 200_000 } }]);
    expect([actions(), stored()]).toEqual([['sync', 'clear'], []]);
  });
});
