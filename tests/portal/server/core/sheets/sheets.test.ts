import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readSheets } from '../../../../../portal/server/core/sheets/read.ts';
import { readTable } from '../../../../../portal/server/core/sheets/table.ts';
import { writeSheet } from '../../../../../portal/server/core/sheets/write.ts';

const rowsOf = async (source) => (await readSheets(source))[0].rows.filter((row) => row.length > 0);

async function workbookWith(sheetData) {
  const files = unzipSync(await writeSheet([['x']], 'xlsx'));
  files['xl/worksheets/sheet1.xml'] = strToU8(`<worksheet><sheetData>${sheetData}</sheetData></worksheet>`);
  return zipSync(files);
}

describe('reading', () => {
  const text = 'naam;prijs\r\nDaniëlle;€ 1,50\r\n';
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 big-endian without a mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replace('€', '\x80'), 'latin1')],
    [
      'Windows-1252 that is ASCII for long',
      Buffer.from(`${'\n'.repeat(90_000)}${text}`.replace('€', '\x80'), 'latin1'),
    ],
    ['tabs between quoted cells', '"naam"\t"prijs"\n"Daniëlle"\t"€ 1,50"'],
    ['pasted text', text.replaceAll(';', '\t')],
    ['commas', 'naam, prijs\rDanie\u0308lle, "€ 1,50"'],
    ['a stated separator', `sep=~\n${text.replaceAll(';', '~')}`],
    ['an upload', new File([text], 'lijst.xlsx')],
  ])('reads %s', async (_, source) => {
    expect(await rowsOf(source)).toEqual([
      ['naam', 'prijs'],
      ['Daniëlle', '€ 1,50'],
    ]);
  });

  it('keeps the errors of a workbook, and drops binary noise', async () => {
    const cells = '<c r="A1" t="e"><v>#REF!</v></c><c r="B1"><f>A1*2</f></c><c r="C1"><v>412.29999999999995</v></c>';
    expect(await rowsOf(await workbookWith(`<row r="1">${cells}</row>`))).toEqual([['#REF!', '#FORMULE', 412.3]]);
  });

  it('reads a workbook as other programs write it', async () => {
    const cells = [
      '<x:c t="inlineStr"><x:is><x:t>a_x000D_\v&amp;<![CDATA[<b>]]></x:t><x:rPh><x:t>ka</x:t></x:rPh></x:is></x:c>',
      "<x:c t='b'><x:v>1</x:v></x:c><x:c/>",
      '<x:c t="d"><x:v>2027-03-04T00:00:00</x:v></x:c>',
    ];
    const zip = await workbookWith(`<x:row>${cells.join('')}</x:row>`);
    expect(await rowsOf(Buffer.concat([zip, Buffer.from('\r\n')]))).toEqual([['a\n&<b>', 'true', '', '2027-03-04']]);
  });

  const declaring = (size) => {
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(1_000_000) }));
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
  it.each([
    [/old \.xls/, () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    [/is a PDF/, () => Buffer.from('%PDF-1.7\n')],
    [/not an \.xlsx/, () => Buffer.from('<html><table></table></html>')],
    [/not an \.xlsx/, () => zipSync({ 'content.xml': strToU8('<x/>') })],
    [/is empty/, () => ' \n;;\n'],
    [/larger than 10 MB/, () => new Uint8Array(10_000_001)],
    [/unpacks to more/, () => declaring(2 ** 31)],
    [/damaged/, () => declaring(10)],
    [/damaged/, async () => (await writeSheet([['x']], 'xlsx')).subarray(0, 900)],
    [/more than 100000 rows/, () => workbookWith('<row r="90000"><c r="ZZ90000"><v>1</v></c></row>')],
    [/more than 100000 rows/, () => 'x\n'.repeat(100_002)],
    [/row 2: a quotation mark/, () => 'a;b\n"c;d\ne;f'],
    [/row 2: a quotation mark/, () => 'code;naam;prijs\r\nA;"Groot;10\r\nB;Klein;20\r\nC;Buis 5";30\r\n'],
    [/damaged/, () => workbookWith('<row r="1"><c r="A1"><v>1</v></row>')],
    [
      /more than 5000 files/,
      () => zipSync(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [n, new Uint8Array()]))),
    ],
  ])('refuses with %s', async (message, make) => {
    await expect(readSheets(await make())).rejects.toThrow(message);
  });
});

describe('a table', () => {
  const columns = { name: { names: ['naam', 'bedrijf'], required: true }, mail: { names: ['e-mail'] } };

  it('is found under a title, in any column order', async () => {
    const table = readTable(
      await readSheets('Dealers 2027\n\nExtra;EMAIL (werk);Bedrijf \n1;a@example.com;Zon\n;;\n'),
      columns,
    );
    expect(table.rows).toEqual([{ number: 4, cells: { name: 'Zon', mail: 'a@example.com' } }]);
  });

  it('names a missing column and a shifted row', async () => {
    const [missing, shifted] = await Promise.all(['e-mail\nx', 'naam,e-mail\nZon, Wind,a@example.com'].map(readSheets));
    expect(() => readTable(missing, columns)).toThrow("no column is headed 'naam'");
    expect(() => readTable(shifted, columns).finish()).toThrow('row 2, column 3 (C): this cell has no heading');
  });
});

describe('writing', () => {
  const row = ['=1+1', '+31 6', '@a', 'a;"b"', 1.5, { cents: -123456 }, { date: '2027-03-31T22:30:00Z' }, null, 'é'];

  it('gives Dutch Excel a mark, semicolons and decimal commas, and no formula', async () => {
    expect(String(await writeSheet([row], 'csv'))).toBe(
      `\ufeff'=1+1;'+31 6;'@a;"a;""b""";1,5;-1234,56;01-04-2027;;é\r\n`,
    );
  });

  it('gives a workbook typed cells, and no formula', async () => {
    const bytes = await writeSheet([row], 'xlsx');
    expect(String(Buffer.from(unzipSync(bytes)['xl/worksheets/sheet1.xml']))).not.toContain('<f');
    expect(await rowsOf(bytes)).toEqual([['=1+1', '+31 6', '@a', 'a;"b"', 1.5, -1234.56, '2027-04-01', '', 'é']]);
  });

  it('writes any text so that it is read back the same', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...`a1 ;,"'=+-@\n\t|€`) }).map((text) => `${text}z`.trim());
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1 }), async (rows) => {
        expect(await rowsOf(await writeSheet(rows, 'csv'))).toEqual(rows);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
