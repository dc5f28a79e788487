import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A small product with every kind of price rule. */
export const awning = () => ({
  slug: 'markies',
  title: 'Markies',
  isp_code: 'MK',
  prices_include_vat: true,
  features: [
    { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm', min: 800, max: 4000 },
    {
      code: 'uitval',
      title: 'Uitval',
      type: '2',
      options: [
        { code: '1000', title: '100 cm' },
        { code: '1500', title: '150 cm' },
      ],
    },
    {
      code: 'bediening',
      title: 'Bediening',
      type: '2',
      options: [
        { code: 'KOORD', title: 'Koord' },
        { code: 'MOTOR', title: 'Motor', filter: 'fd(breedte) >= 1200', reason: 'Vanaf 1200 mm breed' },
      ],
    },
    {
      code: 'kleur',
      title: 'Kleur',
      type: '2',
      options: [
        { code: 'WIT', title: 'Wit' },
        { code: 'RAL-KLEUR', title: 'RAL-kleur' },
      ],
    },
  ],
  price: [
    { label: 'Basis', grid: 'basis.csv', unit: 'cm', rows: 'uitval', columns: 'breedte' },
    { label: 'Lak', grid: 'lak.csv', unit: 'mm', rows: 'breedte', column: 'RAL', when: "cfd(kleur) == 'RAL-KLEUR'" },
    { label: 'Spoed', percent: 7.5, of: ['Basis', 'Lak'], when: "cfd(kleur) == 'RAL-KLEUR'" },
    { label: 'Motor', amount: '200 + 1.005 * fd(breedte) / 1000', net: true, when: "cfd(bediening) == 'MOTOR'" },
  ],
});

export const awningGrids = () => ({
  'basis.csv': {
    columns: [1000, 2000, 3000],
    rows: [1000, 1500],
    cents: [
      [41111, 52222, 63333],
      [47777, 58888, null],
    ],
  },
  'lak.csv': {
    columns: ['Trend', 'RAL'],
    rows: [1500, 3000],
    cents: [
      [3100, 4321],
      [5100, 6543],
    ],
  },
});

export const awningFiles = (product = awning()) => ({
  'products/markies.json': JSON.stringify(product, null, 2),
  'grids/basis.csv': 'Uitval \\ Breedte;100;200;300\n100;411,11;522,22;633,33\n150;477,77;588,88;-\n',
  'grids/lak.csv': 'Breedte;Trend;RAL\n1500;31;43,21\n3000;51;65,43\n',
});

/** Writes files to a folder that goes when the test ends. */
export function folderOf(files) {
  const dir = mkdtempSync(join(tmpdir(), 'lamel-catalogue-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}
