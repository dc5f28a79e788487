import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { sheetFile } from '../../../../../portal/server/core/sheets/sheet-file.ts';

test.each([2, 3000])('an export of %i rows is whole, on this thread or on its own', async (count) => {
  const rows = Array.from({ length: count }, (_, index) => [`=B-${index}`, { cents: 49_240 }, { date: '2027-03-04' }]);
  const { name, bytes } = await sheetFile([['Nummer', 'Bedrag', 'Datum'], ...rows], 'Bestellingen');
  const [{ sheet, data }] = await readXlsxFile(bytes);
  expect([name, sheet, data.length]).toEqual(['Bestellingen.xlsx', 'Bestellingen', count + 1]);
  expect(data.at(-1)).toEqual([`=B-${count - 1}`, 492.4, new Date('2027-03-04')]);
});
