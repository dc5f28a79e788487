import { readFile } from 'node:fs/promises';
import writeXlsxFile from 'write-excel-file/node';
import * as api from '../../shared/api/catalogue/admin.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const choose = (within, label: string, option: string) =>
  within.getByLabel(label, { exact: true }).first().selectOption({ label: option });

/** A grid of the demo, 10% dearer. */
async function nextYear(name: string) {
  const lines = (await readFile(`examples/catalogue/grids/${name}.csv`, 'utf8')).trim().split(/\r?\n/);
  return lines.map((line, row) =>
    line.split(';').map((cell, column) => (row && column && Number(cell) ? (Number(cell) * 11) / 10 : cell)),
  );
}
const csv = (name: string, rows: unknown[][]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.map((row) => row.join(';')).join('\n')),
});

test("the sales desk reads in next year's grids together", async ({ page, logIn, lamel }) => {
  await logIn('beheer');
  const colleague = await lamel.api('beheer');
  const changed = async () => (await colleague(api.getCatalogueDraft, {})).changes.map(({ item }) => item).sort();
  const dialog = page.getByRole('dialog');
  const line = (name: string) => dialog.getByRole('listitem', { name, exact: true });
  const mistyped = await nextYear('rolluik-44');
  mistyped[2][2] = 81;
  const sheets = ['screen-open', 'screen-lak'].map(async (sheet) => ({ sheet, data: await nextYear(sheet) }));

  await page.goto('/beheer/prijslijsten');
  await button(page, 'Meerdere tabellen inlezen').click();
  await dialog.getByLabel('Bestanden', { exact: true }).setInputFiles([
    csv('Rolluik 38 (2027).csv', await nextYear('rolluik-38')),
    csv('rolluik-44.csv', mistyped),
    csv('kade.csv', [['Prijzen incl. BTW'], ['Uitval \\ Breedte', 250, 300], [150, 2420, 2541]]),
    csv('rolluik-52.csv', [
      ['', 100, 120],
      [100, '9o0', 950],
    ]),
    { ...csv('Screens.xlsx', []), buffer: await writeXlsxFile(await Promise.all(sheets)).toBuffer() },
  ]);
  await expect(line('rolluik-52.csv')).toContainText("'9o0' is geen bedrag");
  await expect(line('Rolluik 38 (2027).csv')).toContainText('vervangt rolluik-38');
  await expect(line('Rolluik 38 (2027).csv')).toContainText('Wacht op de BTW-basis');
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog.getByText('Kies een prijstabel, of haal dit bestand weg.')).toBeVisible();
  await expectAccessible(page);

  await choose(dialog, 'De prijzen zijn', 'Inclusief BTW');
  await button(dialog, 'Alle 2 bladen inlezen').click();
  await choose(line('kade.csv'), 'Vervangt de prijstabel', 'rolluik-44');
  await expect(dialog.getByText('Een ander bestand vervangt deze tabel ook')).toHaveCount(2);
  await choose(line('kade.csv'), 'Vervangt de prijstabel', 'zonnescherm-kade');
  await expect(line('kade.csv')).toContainText(/BTW omgerekend.*Er vervallen maten/);
  await expect(line('rolluik-44.csv').getByRole('cell', { name: 'verdacht' })).toHaveText(/^81,00/);
  await expect(line('Screens.xlsx › screen-lak')).toContainText('prijzen gewijzigd (+10%)');
  await expect(dialog.getByText('5 van 6 klaar')).toBeVisible();
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog.getByText('nog niet elk bestand is klaar')).toBeInViewport();
  expect(await changed()).toEqual([]);

  await button(dialog, 'rolluik-52.csv weghalen').click();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  const { grid, revision } = await colleague(api.getDraftGrid, { name: 'screen-open.csv' });
  grid.cents[0][0] = 100;
  await colleague(api.saveDraftGrid, { name: 'screen-open.csv', revision, grid });
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog.getByRole('alert')).toContainText('iemand anders');
  await expect(line('Screens.xlsx › screen-open')).toContainText('Vervangt een wijziging in het concept');
  await expect(dialog.getByText('5 van 5 klaar')).toBeVisible();
  expect(await changed()).toEqual(['grid:screen-open.csv']);
  await button(dialog, 'In het concept zetten').click();
  await expect(dialog).toHaveCount(0);
  const names = ['rolluik-38', 'rolluik-44', 'screen-lak', 'screen-open', 'zonnescherm-kade'];
  expect(await changed()).toEqual(names.map((name) => `grid:${name}.csv`));
  const stored = async (name: string) => (await colleague(api.getDraftGrid, { name })).grid;
  const shutter = await stored('rolluik-38.csv');
  expect([shutter.columns[0], shutter.rows[0], shutter.cents[0][0]]).toEqual([1000, 1000, 68_310]);
  expect(await stored('zonnescherm-kade.csv')).toMatchObject({ columns: [2500, 3000], cents: [[200_000, 210_000]] });
});
