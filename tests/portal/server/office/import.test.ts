import { beforeAll, describe, expect, test } from 'vitest';
import { writeSheet } from '../../../../portal/server/core/sheets/write.ts';
import { dateReader, discountReader } from '../../../../portal/server/office/import/cells.ts';
import { getDealer, listDealers } from '../../../../shared/api/accounts/dealers.ts';
import { inviteWaitingUsers, listUsers } from '../../../../shared/api/accounts/users.ts';
import { getImportExample, importDealers, importOrders } from '../../../../shared/api/office/dealer-import.ts';
import { duplicateOrder, getOrder, listOrders } from '../../../../shared/api/orders/orders.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { statusOf } from '../accounts/scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
let admin: Client;
beforeAll(async () => {
  admin = await server.as('beheer');
});

const csv = (...lines: string[]) => new File([lines.join('\r\n')], 'lijst.csv');
const faultsOf = async (call) => (await refusal(call)).errors.file;
const readAll = (reader, cells) => cells.map(reader(cells)).map((value) => value.en ?? value);

test.each([
  [
    ['40', '37,5%', '42.25 %', 35, '0', '0,5%'],
    [4000, 3750, 4225, 3500, 0, 50],
  ],
  [
    [0.4, 0.375, 0.29, 0],
    [4000, 3750, 2900, 0],
  ],
  [
    ['0,4', '100', '-5', 'veel'],
    [expect.stringContaining('fraction'), ...Array(3).fill(expect.stringContaining('not a percentage'))],
  ],
  [
    [0.4, 35],
    [expect.stringContaining('fraction'), 3500],
  ],
])('the discounts %j', (cells, read) => expect(readAll(discountReader, cells)).toEqual(read));

test.each([
  [
    [
      '2024-03-04',
      '4-3-2024',
      '04.03.24',
      '4 mrt. 2024',
      '4 maart 2024 14:05',
      '2024-03-04 09:00:00',
      45_355,
      20_240_304,
    ],
    Array(8).fill('2024-03-04'),
  ],
  [
    ['04/03/2024', '25/03/2024'],
    ['2024-03-04', '2024-03-25'],
  ],
  [
    ['3/4/2024', '3/25/2024'],
    ['2024-03-04', '2024-03-25'],
  ],
  [
    ['3/4/2024', '30-02-2024', 'gisteren'],
    [expect.stringContaining('day or its month'), ...Array(2).fill(expect.stringContaining('not a date'))],
  ],
])('the dates %j', (cells, read) => expect(readAll(dateReader, cells)).toEqual(read));

test('the example workbooks import as they are', async () => {
  for (const [kind, endpoint] of [
    ['dealers', importDealers],
    ['orders', importOrders],
  ]) {
    const file = new File([await admin(getImportExample, { kind })], 'voorbeeld.xlsx');
    expect(await admin(endpoint, { file })).toMatchObject({ added: 1, parts: 2 });
  }
  expect(await admin(inviteWaitingUsers, {})).toEqual({ count: 2 });
});

describe('dealers', () => {
  test('are previewed, added once and invited later', async () => {
    const file = csv(
      '\ufeffDealerlijst 2026',
      'Debiteurnr.;Naam;Adres;Postcode;Plaats;Tel.;Korting (%);Korting luik;Contactpersoon;E-mailadres;Rol',
      '0042;Şahin BV;Lange Laan 12a;3811ab;Amersfoort;612345678;37,5;45%;Emre van Şahin;Emre@Example.com;',
      ';Şahin BV;;;;;;;Lot;lot@example.com;adviseur',
      'D1001;Al bekend;;;;;10;;;dealer@example.com;',
    );
    const found = async () => (await admin(listDealers, { search: 'sahin' })).data;
    expect(await admin(importDealers, { file, preview: true })).toMatchObject({ added: 1, known: 1, parts: 2 });
    expect(await found()).toEqual([]);
    const twice = await Promise.all([admin(importDealers, { file }), admin(importDealers, { file })]);
    expect(twice.map(({ added }) => added).sort()).toEqual([0, 1]);

    const [{ id }] = await found();
    expect(await admin(getDealer, { id })).toMatchObject({
      customer_number: '0042',
      street_name: 'Lange Laan',
      house_number: '12a',
      postcode: '3811 AB',
      phone_number: '0612345678',
      discount_basis_points: 3750,
      product_discounts: { luik: 4500 },
    });
    expect((await admin(listUsers, { company_id: id })).data).toMatchObject([
      {
        last_name: 'van Şahin',
        email: 'emre@example.com',
        roles: ['Dealer', 'Verkoopadviseur'],
        status: 'not_invited',
      },
      { first_name: 'Lot', roles: ['Verkoopadviseur'] },
    ]);
    expect((await server.mails()).map(({ to }) => to)).not.toContain('lot@example.com');
    expect(await admin(inviteWaitingUsers, {})).toEqual({ count: 2 });
    expect((await server.mails()).map(({ to }) => to)).toContain('lot@example.com');
  });

  test('come all or not at all, with every fault by sheet, row and column', async () => {
    const rows = [
      ['Bedrijfsnaam', 'Korting', 'Postcode', 'E-mail', 'Rol'],
      ['Goed', 40, '1234 AB', 'goed@example.com', ''],
      ['Goed', 41, '', 'goed@example.com', 'Beheerder'],
      ['Fout', '', '12', 'beheer@example.com', ''],
    ];
    const file = new File([await writeSheet(rows, 'xlsx', 'Klanten')], 'klanten.xlsx');
    expect(await faultsOf(admin(importDealers, { file }))).toEqual([
      "blad 'Klanten', rij 3, kolom 2 (B): '41' wijkt af van rij 2, die over hetzelfde gaat.",
      "blad 'Klanten', rij 3, kolom 4 (D): 'goed@example.com' staat ook in rij 2.",
      expect.stringMatching(/rij 3, kolom 5 \(E\): 'Beheerder' is geen rol van een dealer/),
      "blad 'Klanten', rij 4, kolom 2 (B): 'Korting' is niet ingevuld.",
      expect.stringMatching(/rij 4, kolom 3 \(C\): '12' is geen postcode/),
      "blad 'Klanten', rij 4, kolom 4 (D): 'beheer@example.com' heeft al een account.",
    ]);
    expect((await admin(listDealers, { search: 'goed' })).total).toBe(0);
  });
});

describe('old orders', () => {
  const HEAD = 'Ordernummer;Dealer;Datum;Status;Klantnaam;Product;Aantal;Stukprijs;Totaal';

  test('reach their own dealer to the cent, once, flagged and without a mail', async () => {
    const file = csv(
      HEAD,
      '2026-00001;d1001;14-03-2024;gefactureerd;Daniëlle;Luik;2;€ 1.234,56;',
      '2026-00001;;;;;Beugel;3;33,33;100,00',
      '77;Rolluikhuis Zuid (demo);15-03-2024;;;;;;80,-',
    );
    const mails = (await server.mails()).length;
    expect(await admin(importOrders, { file })).toMatchObject({ added: 2, known: 0, parts: 3 });
    expect(await admin(importOrders, { file })).toMatchObject({ added: 0, known: 2 });
    expect(await server.mails()).toHaveLength(mails);

    const dealer = await server.as('dealer');
    const { data } = await dealer(listOrders, { search: 'danielle' });
    expect(data).toMatchObject([
      { number: 'OUD-2026-00001', imported: true, status: 'Gefactureerd', total_price: 2569.12 },
    ]);
    expect((await dealer(getOrder, data[0])).order_items).toMatchObject([
      { product: 'luik', quantity: 2, purchase_cents: 123_456 },
      { title: '3 × Beugel', quantity: 1, purchase_cents: 10_000 },
    ]);
    expect(await statusOf(dealer(duplicateOrder, { id: data[0].id }))).toBe(409);
    expect((await (await server.as('dealer2'))(listOrders, {})).data).toMatchObject([
      { number: 'OUD-77', status: 'Geleverd' },
    ]);
  });

  test('are refused with every fault', async () => {
    const file = csv(
      HEAD,
      '1;Niemand;31-02-2024;Kwijt;;;0;;',
      '2;D1001;01-01-2099;;;;2;10,00;30,00',
      '77;D1001;01-01-2024;;;;;1,00;',
    );
    const places = (await faultsOf(admin(importOrders, { file })))
      .map((fault) => fault.match(/\d+|\([A-Z]\)/g))
      .map(([row, , letter]) => letter[1] + row);
    expect(places).toEqual(['B2', 'C2', 'D2', 'G2', 'H2', 'C3', 'I3', 'A4']);
    const withVat = csv('Order;Dealer;Datum;Totaal (incl. btw)', '9;D1001;01-01-2024;121');
    expect(await faultsOf(admin(importOrders, { file: withVat }))).toEqual([expect.stringContaining('met BTW')]);
  });

  test("never take an order's total for each of its lines", async () => {
    const file = (heading) =>
      csv(`Order;Dealer;Datum;${heading}`, '6 001;D1001;01-01-2024;100', '6001.0;D1001;01-01-2024;100');
    expect(await faultsOf(admin(importOrders, { file: file('Totaal') }))).toEqual([
      expect.stringContaining('ordertotaal'),
    ]);
    const { sample } = await admin(importOrders, { file: file('Regeltotaal'), preview: true });
    expect(sample).toEqual([expect.arrayContaining(['OUD-6001', expect.stringContaining('200,00')])]);
  });

  test('ask how an amount is meant that reads both ways', async () => {
    const file = csv('Order;Dealer;Datum;Totaal', '9;D1001;01-01-2024;1,250');
    expect((await refusal(admin(importOrders, { file }))).body.ask).toBe('decimal');
    expect((await admin(importOrders, { file, decimal: '.', preview: true })).sample[0].at(-1)).toContain('1.250,00');
  });
});
