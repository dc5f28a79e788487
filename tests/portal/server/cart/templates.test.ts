import { beforeEach, expect, test } from 'vitest';
import { deleteTemplate, getTemplate, listTemplates, saveTemplate } from '../../../../shared/api/cart/templates.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;

beforeEach(async () => {
  dealer ??= await server.as('dealer');
  await server.publish(smallCatalogue());
});

const save = (fields = {}) =>
  dealer(saveTemplate, {
    type: 'luik',
    name: 'Standaard',
    description: 'Wit',
    answers: smallLine().answers,
    ...fields,
  });
const read = ({ id }) => dealer(getTemplate, { id });

test("a template is the whole company's, until it is deleted", async () => {
  const { id } = await save();
  const colleague = await server.as('adviseur');
  expect((await colleague(listTemplates, {})).templates).toMatchObject([
    { id, xml_import_outdated: false, created_by_user: { first_name: 'Daan' }, line: { purchase_cents: 49_240 } },
  ]);
  expect((await (await server.as('dealer2'))(listTemplates, {})).templates).toEqual([]);
  await colleague(deleteTemplate, { id });
  expect((await refusal(read({ id }))).status).toBe(404);
});

test('a list of features, also as JSON text, serves as its answers', async () => {
  const data = [
    { title: 'Referentie', featureCode: 'Referentie', value: 'Keuken' },
    { title: 'Breedte', featureCode: 'BREEDTE', value: '1200', optionCode: '', featureId: 3 },
    { title: 'Hoogte', featureCode: 'hoogte', value: '' },
  ];
  for (const given of [data, JSON.stringify(data)]) {
    const template = await read(await save({ type: 'Luik', answers: undefined, data: given }));
    expect(template).toMatchObject({
      options: [{ title: 'Breedte', value: '1200 mm' }],
      line: { purchase_cents: null },
    });
  }
});

test.each([
  [{ name: ' ' }, 'name'],
  [{ description: '' }, 'description'],
  [{ type: 'markies' }, 'type'],
  [{ answers: {} }, 'answers'],
  [{ answers: { breedte: 2001 } }, 'answers.breedte'],
  [{ answers: undefined, data: '{' }, 'data'],
])('%j is refused at %s', async (fields, field) => {
  expect(Object.keys((await refusal(save(fields))).errors)).toEqual([field]);
});

test('a template says what a new catalogue changed for it', async () => {
  const [finished, unfinished] = [await save(), await save({ answers: { bediening: 'BAND' } })];
  await server.publish(smallCatalogue(121_000));
  expect((await read(finished)).line.notice).toMatch(/492,40.*600,00/);
  expect((await read(unfinished)).xml_import_outdated).toBe(false);

  const next = smallCatalogue();
  next.products[0].features[2].options[0].code = 'STANG';
  await server.publish(next);
  expect(await read(finished)).toMatchObject({
    xml_import_outdated: true,
    line: { notice: expect.stringContaining('Bediening') },
  });
  expect((await read(unfinished)).line.notice).toBe('Niet meer mogelijk in de nieuwe catalogus: Bediening Band.');

  next.products[0].slug = 'ander';
  await server.publish(next);
  expect(await read(unfinished)).toMatchObject({ available: false, xml_import_outdated: true });
});
