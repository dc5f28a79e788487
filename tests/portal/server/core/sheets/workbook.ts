import { strToU8, zipSync } from 'fflate';

type Given = string | number | null | { value: number; format: string } | { xml: string };

interface Options {
  merges?: string[];
  /** From 1. */
  hiddenRows?: number[];
  hiddenColumns?: number[];
  /** What stands before the sheet among the tabs. */
  before?: 'chart' | 'hidden';
  date1904?: string;
}

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('>', '&gt;');
const BUILT_IN = { '0': 1, '#,##0': 3, '0%': 9, '0.00%': 10 };
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A workbook as Excel writes it, with what our own writer cannot make. */
export function workbook(
  rows: Given[][],
  { merges = [], hiddenRows = [], hiddenColumns = [], before, date1904 = '0' }: Options = {},
) {
  const formats: string[] = [];
  const cell = (given: Given, address: string) => {
    if (given === null) return `<c r="${address}" s="0"/>`;
    if (typeof given === 'number') return `<c r="${address}"><v>${given}</v></c>`;
    if (typeof given === 'string') return `<c r="${address}" t="inlineStr"><is><t>${escaped(given)}</t></is></c>`;
    if ('xml' in given) return `<c r="${address}"${given.xml}</c>`;
    return `<c r="${address}" s="${formats.push(given.format)}"><v>${given.value}</v></c>`;
  };
  const data = rows.map((row, at) => {
    const cells = row.map((given, column) => cell(given, String.fromCharCode(65 + column) + (at + 1)));
    return `<row r="${at + 1}"${hiddenRows.includes(at + 1) ? ' hidden="1"' : ''}>${cells.join('')}</row>`;
  });
  const columns = hiddenColumns.map((at) => `<col min="${at}" max="${at}" width="0" hidden="1"/>`).join('');
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  const ids = formats.map((format, at) => BUILT_IN[format] ?? 164 + at);
  const codes = formats.map((format, at) =>
    format in BUILT_IN ? '' : `<numFmt numFmtId="${ids[at]}" formatCode="${escaped(format)}"/>`,
  );
  const styles = [0, ...ids].map((id) => `<xf numFmtId="${id}" xfId="0"/>`).join('');
  const other = before === 'chart' ? 'chartsheet' : 'worksheet';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><workbookPr date1904="${date1904}"/><sheets>${
      before ? `<sheet name="Oud" sheetId="2"${before === 'hidden' ? ' state="hidden"' : ''} r:id="rId2"/>` : ''
    }<sheet name="Luik &amp; screen" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="rId2" Type="${RELATION}/${other}" Target="${other}s/sheet1.xml"/>
      <Relationship Id="rId1" Type="${RELATION}/worksheet" Target="/xl/worksheets/sheet2.xml"/>
      <Relationship Id="rId3" Type="${RELATION}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs>${styles}</cellXfs></styleSheet>`,
    [`xl/${other}s/sheet1.xml`]: before === 'chart' ? '<chartsheet/>' : '<worksheet><sheetData/></worksheet>',
    'xl/worksheets/sheet2.xml': `<worksheet><cols>${columns}</cols><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
