import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import * as check from '../../../../portal/server/main/cli/check.ts';
import * as configure from '../../../../portal/server/main/cli/configure.ts';
import * as exportCommand from '../../../../portal/server/main/cli/export.ts';
import * as grid from '../../../../portal/server/main/cli/grid.ts';
import * as importCommand from '../../../../portal/server/main/cli/import.ts';
import * as price from '../../../../portal/server/main/cli/price.ts';
import { checkExpression } from '../../../../shared/engine/check-expression.ts';
import { awning, awningFiles, awningGrids, folderOf } from '../../../support/awning.ts';
import { doorFiles, plainDoor } from '../../../support/book.ts';

async function run(command, ...args) {
  const spies = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  try {
    const code = await command.run(args);
    const [out, err] = spies.map((spy) => spy.mock.calls.join('\n'));
    return { code, out, err };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const configured = (answers) =>
  run(configure, folderOf(awningFiles()), 'markies', ...answers.split(' ').filter(Boolean));
const printed = async (answers) => JSON.parse((await configured(answers)).out);

it('checks a folder', async () => {
  expect(await run(check, folderOf(awningFiles()))).toEqual({
    code: 0,
    out: 'OK: 1 product, 2 grids, 0 parts, 0 warnings',
    err: '',
  });
  expect(await run(check, folderOf({}))).toMatchObject({ code: 1, err: expect.stringContaining('no products/*.json') });
  expect((await run(check)).code).toBe(2);
});

it('stops at the first open step', async () => {
  expect(await printed('kleur=WIT')).toEqual({
    finished: false,
    answers: {},
    next: { code: 'breedte', min: 800, max: 3000 },
  });
  expect((await printed('breedte=2000')).next).toEqual({
    code: 'uitval',
    options: [
      { code: '1000', enabled: true },
      { code: '1500', enabled: true },
    ],
  });
});

it('auto-selects and prices', async () => {
  expect(await printed('kleur=WIT uitval=1500 Breedte=1000 Aantal=2')).toEqual({
    finished: true,
    answers: { breedte: 1000, uitval: '1500', bediening: 'KOORD', kleur: 'WIT' },
    price: { list_cents: 47777, lines: [{ label: 'Basis', cents: 47777, source: 'grids/basis.csv B3 (1000 × 1500)' }] },
    values: {},
    advice: [],
    lead_days: null,
    materials: [],
  });
});

it.each([
  ['breedte=1199 uitval=1000 bediening=MOTOR', 'bediening=MOTOR: Vanaf 1200 mm breed'],
  ['breedte=3001', 'tussen 800 en 3000'],
  ['breedte=1e3', 'breedte=1e3'],
  ['diepte=1', "no step 'diepte'"],
  ['breedte=900 breedte=901', 'answered twice'],
])('refuses %s', async (answers, reason) => {
  expect(await configured(answers)).toEqual({ code: 1, out: '', err: expect.stringContaining(reason) });
});

it('prints a grid, or its faults', async () => {
  const dir = folderOf({ ...awningFiles(), 'fout.csv': ';100;200\n100;5;zes' });
  const { out } = await run(grid, join(dir, 'grids/basis.csv'), '--unit', 'cm');
  expect(JSON.parse(out)).toEqual(awningGrids()['basis.csv']);
  expect(await run(grid, join(dir, 'fout.csv'), '--unit=cm')).toMatchObject({
    code: 1,
    err: expect.stringContaining("row 2, column 3 (C): 'zes'"),
  });
  expect((await run(grid, join(dir, 'weg.csv'), '--unit=cm')).code).toBe(1);
  expect((await run(grid, join(dir, 'fout.csv'))).code).toBe(2);
});

it('imports a folder once, refuses a broken one whole, and exports what it holds', async () => {
  const data = ['--data', folderOf({})];
  const out = folderOf({});
  await expect(run(exportCommand, out, ...data)).rejects.toThrow('No catalogue has been published');

  const files = { ...awningFiles({ ...awning(), image_path: 'images/Logo é.svg' }), 'images/Logo é.svg': '<svg />' };
  expect(await run(importCommand, folderOf(files), ...data)).toEqual({
    code: 0,
    out: 'Published catalogue version 1.',
    err: '',
  });
  const broken = folderOf({ ...files, 'grids/lak.csv': 'Breedte;RAL\n1500;4o\n3000;50' });
  // The name is what makes the program print the faults and not a stack.
  await expect(run(importCommand, broken, ...data)).rejects.toMatchObject({
    name: 'CatalogueError',
    message: expect.stringContaining('grids/lak.csv: error: row 2, column 2'),
  });

  expect((await run(exportCommand, out, ...data)).out).toMatch(/^Wrote catalogue version 1 .*: 4 files/);
  expect(readdirSync(join(out, 'images'))).toEqual([expect.stringMatching(/^[\da-f]{16}-logo-e\.svg$/)]);
  expect((await run(importCommand, out, ...data)).out).toBe('Version 1 is live and already holds this catalogue.');
  await expect(run(exportCommand, out, ...data)).rejects.toThrow('is not empty');
  await expect(run(exportCommand, folderOf({}), '--version=2', ...data)).rejects.toThrow('There is no version 2');
});

it('does what the manual says', async () => {
  const manual = readFileSync('docs/catalogue.md', 'utf8');
  const filesIn = (text) =>
    Object.fromEntries([...text.matchAll(/```\w+ (\S+)\n(.*?)```/gs)].map(([, name, body]) => [name, body]));
  const [start, recipes] = manual.split('\n## Recipes\n');
  const files = filesIn(start);
  const parts = [start, ...recipes.split('\n## ')[0].split('\n### ').slice(1)];
  expect(parts).toHaveLength(6);
  for (const part of parts) {
    // A recipe adds to the first product.
    const { '+': added = '{}', ...own } = filesIn(part);
    const product = JSON.parse(files['products/markies.json']);
    for (const [key, value] of Object.entries(JSON.parse(added)))
      product[key] = Array.isArray(value) ? [...(product[key] ?? []), ...value] : value;
    const dir = folderOf({
      ...files,
      ...(added !== '{}' && { 'products/markies.json': JSON.stringify(product) }),
      ...own,
    });
    expect(await run(check, dir)).toMatchObject({ code: 0, err: '' });
    const sessions = [...part.matchAll(/^\$ lamel (\w+) (.*)\n(.*)/gm)];
    expect(sessions.length).toBeGreaterThan(0);
    for (const [, command, args, out] of sessions) {
      const given = args.split(' ').map((arg) => arg.replace(/^mine/, dir));
      const shown = await run({ check, configure, grid, price }[command], ...given);
      expect(shown).toEqual({
        code: 0,
        out: out.includes('…') ? expect.stringContaining(out.replaceAll('…', '')) : out,
        err: '',
      });
    }
  }

  const product = JSON.parse(files['products/markies.json']);
  const examples = [
    ...manual
      .split(/^### /m)
      .find((part) => part.startsWith('Expressions'))
      .matchAll(/^\| `(.+?)`/gm),
  ];
  const typeOf = (source) => ['condition', 'number'].find((type) => !checkExpression(product, source, type));
  expect(examples.map(([, source]) => typeOf(source))).toEqual([
    ...Array(3).fill('condition'),
    ...Array(3).fill('number'),
  ]);
});

describe('a whole book', () => {
  const configuredDoor = async (answers) =>
    JSON.parse(
      (await run(configure, folderOf(doorFiles()), 'hordeur', ...Object.entries(answers).map((pair) => pair.join('='))))
        .out,
    );
  function pricedOrder(order) {
    const dir = folderOf({ ...doorFiles(), 'order.json': JSON.stringify(order) });
    return run(price, dir, join(dir, 'order.json'));
  }
  const line = (answers, quantity = 1) => ({ product: 'hordeur', answers: { ...plainDoor, ...answers }, quantity });

  it('prints values, advice, lead time and materials, also on request', async () => {
    expect(await configuredDoor({ ...plainDoor, breedte: 2500, hoogte: 2500, kleur: 'LAK:7016' })).toEqual({
      finished: true,
      answers: expect.anything(),
      price: { list_cents: null, on_request: true },
      values: { gewicht: 9.375 },
      advice: ['Zwaar voor een gewoon kozijn'],
      lead_days: 25,
      materials: [
        { label: 'Staander', part: 'PR-1', quantity: 2, length_mm: 2463, width_mm: null, colour: 'LAK:7016' },
      ],
      standard_colours: { kleur: 'A7' },
    });
    expect((await configuredDoor({ breedte: 2500, hoogte: 2500 })).advice).toHaveLength(1);
  });

  it('prices an order with its charges', async () => {
    const lacquered = { kleur: 'LAK:6009' };
    const screws = { product: 'part', part: { code: 'SC-1' } };
    const lines = [line(lacquered, 4), line({ ...lacquered, breedte: '2500', hoogte: 2500 }), screws];
    expect(JSON.parse((await pricedOrder({ lines })).out)).toEqual({
      lines: [{ list_cents: 46_600 }, { list_cents: null }, { list_cents: 1250 }],
      charges: [{ label: 'Instelkosten (RAL 6009)', cents: 9100 }],
    });
  });

  it.each([
    [{ lines: [line({}), line({ gaas: 'RVS', hoogte: 2401 })] }, 'lines[1]: gaas=RVS: Te hoog voor dit gaas'],
    [{ lines: [line({}, 0)] }, 'lines[0].quantity'],
    [{ lines: [{ product: 'deur' }] }, "no product 'deur'"],
    [[], 'order.json: '],
  ])('refuses the order %j', async (order, reason) => {
    expect(await pricedOrder(order)).toEqual({ code: 1, out: '', err: expect.stringContaining(reason) });
  });
});
