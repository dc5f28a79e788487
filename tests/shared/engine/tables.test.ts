import { describe, expect, test } from 'vitest';
import { checkProduct } from '../../../shared/catalogue/check-product.ts';
import { compileProduct } from '../../../shared/catalogue/compile-product.ts';
import { MAX_TERMS } from '../../../shared/engine/limits.ts';
import { standardColour } from '../../../shared/engine/ral.ts';
import { availability, choice, size } from './products.ts';

const tableOf = (text: string) => {
  const [headings, ...cells] = text.split('|').map((row) => row.split(';'));
  return { headings, cells };
};
const productWith = (more) => ({
  slug: 'proef',
  title: 'Proef',
  isp_code: 'P',
  prices_include_vat: false,
  features: [
    size('breedte', 0, 5000),
    choice('lamel', ['A37', 'A52', '140', '160', '2.5']),
    choice('kleur', ['7016', 'RAL-KLEUR']),
  ],
  price: [{ label: 'Basis', amount: '100' }],
  ...more,
});
const bookOf = (table = 'k;w|*;1') => ({ grids: {}, tables: { t: tableOf(table) } });
const faultsOf = (more, table?: string) =>
  checkProduct(productWith(more), bookOf(table)).faults.map(
    ({ severity, path, cause }) => `${severity} ${path.join('.')}: ${cause.en}`,
  );
function compiled(more, table?: string) {
  expect(faultsOf(more, table).filter((fault) => fault.startsWith('error'))).toEqual([]);
  return compileProduct(productWith(more), bookOf(table));
}
const workOut = (formula: string, table: string, answers) =>
  compiled({ values: [{ code: 'x', formula }] }, table).values({ lamel: 'A37', kleur: '7016', ...answers }).x;

describe('the closest row wins', () => {
  const rows = [
    'A37, A52;1450;1',
    'a37;t/m 1450;2',
    'A37;t/m 2000 mm;3',
    'A37;>= 3000;4',
    'A37;vanaf 4000;-',
    '*;2500;6',
    '*;*;7',
  ];
  test.each([
    ['A37', 1450, 1],
    ['A37', 1449, 2],
    ['A37', 1451, 3],
    ['A37', 2500, 6],
    ['A37', 3999, 4],
    ['A37', 4000, null],
    ['A52', 1449, 7],
  ])('for %s and %i, in any order of rows', (lamel, breedte, expected) => {
    for (const order of [rows, rows.toReversed()]) {
      expect(
        workOut("lookup(T, 'W', cfd(lamel), fd(breedte))", ['lamel;breedte;w', ...order].join('|'), { lamel, breedte }),
      ).toBe(expected);
    }
  });

  test('reads a comma as the key asks', () => {
    const table = 'k;w|140,160;1|2,5;2';
    expect(['160', '2.5'].map((lamel) => workOut("lookup(t, 'w', cfd(lamel))", table, { lamel }))).toEqual([1, 2]);
    expect(workOut("lookup(t, 'w', fd(breedte) / 1000)", 'k;w|2,5;2|2, 5;3', { breedte: 2500 })).toBe(2);
  });

  test('finds a column by a number, and does not take one code for another', () => {
    expect(workOut('lookup(t, dfd(lamel), 1)', 'k;140;160|*;8;9', { lamel: '160' })).toBe(9);
    expect(workOut('lookup(t, cfd(lamel), 1)', 'k;A37+;A52|*;8;9', {})).toBeNull();
  });
});

test('every comparison with no value is false, and arithmetic passes it on', () => {
  const none = "lookup(t, 'w', 1)";
  const tests = ['==', '!=', '<', '>='].map((op) => `${none} * 0 ${op} 0`).join(' OR ');
  expect(workOut(`if(${tests}, 'ja', 'nee')`, 'k;w|2;1', {})).toBe('nee');
  expect(workOut(`max(1, ${none})`, 'k;w|2;1', {})).toBeNull();
});

describe('a price', () => {
  const table = 'lamel;prijs|A37;12,5|A52;op aanvraag|140;-';
  const amount = "lookup(t, 'prijs', cfd(lamel))";
  const offered = (more) => availability(compiled(more, table).engine.offer({ breedte: 1 }, 'lamel'));

  test('without a value cannot be made, and one on request only where requests are taken', () => {
    const price = [{ label: 'Basis', amount }];
    expect(offered({ price })).toMatchObject({
      A37: true,
      A52: 'Niet leverbaar',
      140: 'Niet leverbaar',
      160: 'Niet leverbaar',
    });
    expect(offered({ price, takes_requests: true })).toMatchObject({ A37: true, A52: true, 140: 'Niet leverbaar' });
  });

  test.each([
    [{ amount: `2 * ${amount}` }],
    [{ amount: '5', when: `${amount} > 0` }],
    [{ amount: `if(${amount} > 0, 5, 0)` }],
    [{ on_request: true, when: "cfd(lamel) == 'A52'" }],
  ])('is on request by %j', (rule) => {
    const { price } = compiled(
      {
        takes_requests: true,
        price: [
          { label: 'Basis', amount: '9' },
          { label: 'Extra', ...rule },
        ],
      },
      table,
    );
    expect(price({ breedte: 1, lamel: 'A52', kleur: '7016' })).toMatchObject({
      list_cents: null,
      on_request: true,
      requests: [{ label: 'Extra' }],
    });
    expect(price({ breedte: 1, lamel: 'A37', kleur: '7016' }).list_cents).toBeGreaterThanOrEqual(900);
  });

  test('that is only tested does not reach the browser', () => {
    const more = {
      rules: [{ require: `${amount} > 0` }],
      values: [{ code: 'per_m2', formula: amount, show: true }],
      price: [{ label: 'Basis', amount }],
    };
    const product = compiled(more, table);
    expect(JSON.stringify(product.public)).not.toMatch(/12.5/);
    expect(product.summary({ breedte: 1, lamel: 'A37', kleur: '7016' }).at(-1).value).toBe('12,5');
  });
});

describe('a RAL number', () => {
  const { engine } = compiled(
    { price: [{ label: 'Lak', amount: "lookup(t, 'w', ral(kleur), fd(breedte))" }] },
    'ral;breedte;w|0;*;10|6009;t/m 2000;20|3005;t/m 1000;30',
  );
  const refusal = (breedte: number, kleur: string) => engine.refuse({ breedte, lamel: 'A37' }, 'kleur', kleur)?.reason;

  test('is refused when it has no price, and its option when none has', () => {
    expect(['6009', '3005', '9010'].map((ral) => refusal(1500, `RAL-KLEUR:${ral}`))).toEqual([
      undefined,
      ...Array(2).fill('Niet leverbaar in deze RAL-kleur'),
    ]);
    expect(engine.resolve({ breedte: 2001, lamel: 'A37' }).answers.kleur).toBe('7016');
    expect(engine.check({ breedte: 1500, lamel: 'A37', kleur: 'RAL-KLEUR:3005' }).ok).toBe(false);
  });

  test.each(['70166', '701', '7017'])('%s does not exist', (ral) => {
    expect(refusal(500, `RAL-KLEUR:${ral}`)).toBe(`RAL ${ral} bestaat niet`);
  });

  test('brings up the standard colour that it is, but not one that is near it or not on offer', () => {
    const offered = [
      { option: { code: '106', title: 'Antraciet (~RAL 7016)' }, enabled: true },
      { option: { code: '7016', title: 'Antraciet' }, enabled: false },
      { option: { code: 'W', title: 'RAL 9010 Wit' }, enabled: true },
    ];
    expect(['7016', '9010', '3005', undefined].map((ral) => standardColour(offered, ral)?.code)).toEqual([
      undefined,
      'W',
      undefined,
      undefined,
    ]);
  });
});

describe('the check', () => {
  const rule = (require: string) => ({ rules: [{ require }] });
  const byWidth = rule("lookup(t, 'w', fd(breedte)) > 0");
  const values = (...formulas: string[]) => ({ values: formulas.map((formula, at) => ({ code: `v${at}`, formula })) });

  test.each([
    [byWidth, 'k;w|t/m 10;1|<= 10;2', "tables.t.1.0: the row '<= 10' ties with the row 't/m 10'"],
    [byWidth, 'k;w|t/m 10;1|vanaf 10;2', 'tables.t.0.0: the row'],
    [byWidth, 'k;w|t/m 30;1|vanaf 10;2', 'tables.t.0.0: the row'],
    [rule("lookup(t, 'w', cfd(lamel)) > 0"), 'k;w|A37;1|a37, A52;1', 'tables.t.0.0: the row'],
    [byWidth, 'k;w|tot 1450;1', "tables.t.0.0: 'tot 1450' is no number"],
    [byWidth, 'k;w|t/m 150 cm;1', "tables.t.0.0: 't/m 150 cm' is no number"],
    [byWidth, 'k;w|;1', 'tables.t.0.0: this key is empty'],
    [byWidth, 'k;w|1;1200|2;12O0', "tables.t.1.1: '12O0' is not a number"],
    [byWidth, 'k;w|1;1,200', "tables.t.0.1: '1,200' can be read as thousands or as decimals"],
    [byWidth, 'k;w|GROOT;1', "the column 'k' of the table 't' holds codes"],
    [rule("lookup(t, 'hoog', 1) > 0"), undefined, "has no column 'hoog'; there is 'w'"],
    [rule("lookup(t, 'w', 1, 2) > 0"), undefined, '2 keys are too many'],
    [rule('ral(kleur) != 9005'), undefined, 'only in prices, advice, charges and materials'],
    [{ ...values('ral(kleur)'), ...rule('val(v0) > 0') }, undefined, 'rules.0.require: .* only in prices'],
    [values('val(v1)', 'val(v0) + 1'), undefined, "the value 'v.' needs itself"],
    [
      { ...values('fd(b)'), features: [size('a', 0, 9, { filter: 'val(v0) > 0' }), size('b', 0, 9)] },
      undefined,
      "'v0' names 'b'",
    ],
    [
      values('1', ...Array.from({ length: 40 }, (_, at) => `val(v${at}) + val(v${at})`)),
      undefined,
      `${MAX_TERMS} terms`,
    ],
    [
      { price: [{ label: 'A', amount: '1', base: true, when: 'fd(breedte) < 4999' }] },
      undefined,
      'no base price applies to breedte=(4999|5000) ',
    ],
    [
      { materials: [{ label: 'As', length: 'fd(breedte) - 1' }] },
      undefined,
      "materials.0.length: 'As' comes out below zero for breedte=0",
    ],
    [{ materials: [{ label: 'As {dikte}' }] }, undefined, 'materials.0.label.*dikte'],
    [{ materials: [{ label: 'As', part: 'X' }] }, undefined, "no part 'X'"],
  ])('refuses %j with %s', (more, table, fault) => {
    expect(faultsOf(more, table)).toContainEqual(expect.stringMatching(new RegExp(`^error .*${fault}`)));
  });

  test.each([
    ['1.100', "'1.100' is read as 1.1; write 1100"],
    ['50 + 1.038 * fd(breedte)', "'1.038' is read as"],
    ['max(14,40, fd(breedte))', "'14,40' is read as two values"],
    ['if(fd(breedte) <= 1.500, 1, 2)', "'1.500' is read as 1.5"],
    ['(1 + fd(breedte)) * 1.045 + max(0,40 - fd(breedte)) + if(1 < 2,3,4) + 1.1000', null],
  ])('keeps the amount %s valid', (amount, warning) => {
    expect(faultsOf({ price: [{ label: 'A', amount }] })).toEqual(
      warning ? [expect.stringContaining(`warning price.0.amount: ${warning}`)] : [],
    );
  });

  test('only warns of a base price or a key that the first format did not know', () => {
    const price = ['fd(breedte) <= 10', 'fd(breedte) >= 10'].map((when) => ({
      label: 'A',
      amount: '1',
      when,
      bases: 1,
    }));
    expect(faultsOf({ price })).toEqual([
      ...[0, 1].map((at) => `warning price.${at}.bases: unknown key 'bases'; did you mean 'base'?`),
      expect.stringMatching(/^warning price.0: two base prices apply to breedte=10 /),
    ]);
  });
});
