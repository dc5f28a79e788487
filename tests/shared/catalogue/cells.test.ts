import { describe, expect, it } from 'vitest';
import { editedOptions, editedTable } from '../../../shared/catalogue/cells/edit.ts';
import { listCells } from '../../../shared/catalogue/cells/list.ts';
import { listHeadings, mergeOptions, mergeRows } from '../../../shared/catalogue/cells/merge-rows.ts';

const table = (text: string) => {
  const [headings, ...cells] = text.split(' // ').map((row) => row.split(';'));
  return { headings, cells };
};
const options = [
  { code: 'U1', title: 'Zand', hex: '#c9b592', price: '26.40', properties: { groep_nr: 1 } },
  { code: 'S7', title: 'Streep', filter: 'fd(breedte) <= 3000', properties: { groep_nr: 2 } },
];

describe('editing cells', () => {
  it('keeps what was not touched exactly as it was written', () => {
    const cells = listCells(options, ['omschrijving', 'nieuw']);
    expect(editedOptions(options, cells).value).toEqual(options);
    cells.cells[0][1] = 'Duin';
    expect(editedOptions(options, cells).value).toEqual([{ ...options[0], title: 'Duin' }, options[1]]);
  });

  it('makes a code from a name and the other way round, and reads amounts as Dutch people type them', () => {
    expect(
      editedOptions([], table('code;titel;meerprijs // ;Crème wit;1.100 // ;; // X;;€ 12,50 // ;Crème wit;')).value,
    ).toEqual([
      { code: 'CREME-WIT', title: 'Crème wit', price: '1100' },
      { code: 'X', title: 'X', price: '12.5' },
      { code: 'CREME-WIT-2', title: 'Crème wit' },
    ]);
  });

  it('refuses all of a change, with each row, column and cause', () => {
    const { faults, value } = editedOptions(
      [],
      table('code;titel;hex;werkdagen // A;A;rood; // B;B;;veel // C;C;; // C;D;;'),
    );
    expect(value).toBeUndefined();
    expect(faults.map(({ row, column }) => [row, column])).toEqual([
      [0, 2],
      [1, 3],
      [3, 0],
    ]);
    expect(faults[2].cause.nl).toBe("De code 'C' staat er twee keer in.");
  });

  it("tidies a table's new numbers only", () => {
    const before = table('breedte;prijs // t/m 1000;12,50');
    const after = table('breedte;prijs // t/m 1000;12,50 // ; // t/m 1.500;€ 1.450,-');
    expect(editedTable(before, after).value).toEqual(table('breedte;prijs // t/m 1000;12,50 // t/m 1500;1450'));
    expect(editedTable(before, table('a;A // 1;2')).faults[0].cause.nl).toContain('twee keer');
  });
});

describe('rows laid over others', () => {
  it('reads six pasted columns as options, and their headings as headings', () => {
    const { headings, cells } = table('Artikelnr;Naam;Groep;Hex;Toeslag;Prijsgroep // D1;Zand;Uni;c9b592;12,50;A');
    expect(listHeadings(cells[0])).toBeNull();
    expect(mergeOptions([], { headings: listHeadings(headings), cells }).value).toEqual([
      { code: 'D1', title: 'Zand', group: 'Uni', hex: '#c9b592', price: '12.5', properties: { Prijsgroep: 'A' } },
    ]);
  });

  it('goes by code, and leaves the columns and rows that are not given', () => {
    const given = table('code;meerprijs;Groep nr // N1;5;3 // u1;30;1');
    const merged = mergeOptions(options, given);
    expect(merged).toMatchObject({ added: 1, changed: 1, missing: [expect.arrayContaining(['S7'])] });
    expect(merged.value).toEqual([
      { ...options[0], price: '30' },
      options[1],
      { code: 'N1', title: 'N1', price: '5', properties: { groep_nr: '3' } },
    ]);
    expect(mergeOptions(options, given, true).value.map(({ code }) => code)).toEqual(['N1', 'U1']);
    expect(mergeOptions(options, table('code;hex // N1; // S7;rood')).faults).toMatchObject([{ row: 1, column: 1 }]);
  });

  it('goes by all keys of a table, and sees no change in another spelling of a number', () => {
    const old = table('lamel;m2;prijs // A;vanaf 0;12,50 // A;vanaf 60;10');
    const { table: next, changed } = mergeRows(old, table('Prijs;Lamel;M2 // 9;A;Vanaf 60 // 12,5;A;vanaf 0'), [
      'lamel',
      'm2',
    ]);
    expect([next, changed]).toEqual([table('lamel;m2;prijs // A;vanaf 0;12,50 // A;vanaf 60;9'), 1]);
  });
});
