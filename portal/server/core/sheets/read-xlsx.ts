import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { getFormatFromId } from 'numfmt';
import { cleanText, MAX_CELLS, refuseFile, type Sheet } from './sheet.ts';
import { FILE } from './texts.ts';
import { readZip } from './unzip.ts';
import { type NumberFormat, numberFormat } from './xlsx-formats.ts';
import { readWorksheet, type Workbook } from './xlsx-sheet.ts';
import { isOn, textGatherer, visit } from './xlsx-xml.ts';

/** Excel's own limits. */
const MAX_FORMAT_LENGTH = 255;
const MAX_FORMATS = 1000;

interface Tab {
  name: string;
  relation: string;
  hidden: boolean;
}

/** The visible sheets of a workbook. Each of its parts is parsed once. */
export function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  return readZip(bytes, async (zip) => {
    const parts = new Map([...zip].map(([name, open]) => [name.toLowerCase(), open]));
    const open = (path: string): Promise<Readable> | undefined => parts.get(path.toLowerCase())?.();
    const { tabs, from1904 } = await readTabs(await (open('xl/workbook.xml') ?? refuseFile(FILE.other)));
    const relations = await readRelations(await (open('xl/_rels/workbook.xml.rels') ?? refuseFile(FILE.damaged)));
    const shared = (type: string): Promise<Readable> | undefined =>
      open([...relations.values()].find((relation) => relation.type === type)?.path ?? `xl/${type}.xml`);

    const worksheets = tabs.filter(({ relation }) => relations.get(relation)?.type === 'worksheet');
    const book: Workbook = {
      strings: await readStrings(await shared('sharedStrings')),
      formatOf: await readStyles(await shared('styles'), from1904),
      hiddenSheets: worksheets.filter(({ hidden }) => hidden).map(({ name }) => name),
      cells: 0,
    };
    const sheets = new Map<string, Sheet>();
    for (const { name, relation, hidden } of worksheets) {
      const path = relations.get(relation)?.path ?? '';
      if (hidden || sheets.has(path)) continue;
      sheets.set(path, { name, ...(await readWorksheet(await (open(path) ?? refuseFile(FILE.damaged)), book)) });
    }
    return [...sheets.values()];
  });
}

async function readTabs(part: Readable): Promise<{ tabs: Tab[]; from1904: boolean }> {
  const tabs: Tab[] = [];
  let from1904 = false;
  await visit(part, {
    open(element, { name = '', state = '', date1904, ...others }): void {
      if (element === 'workbookPr') from1904 ||= isOn(date1904);
      if (element !== 'sheet') return;
      const [, relation = ''] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
      tabs.push({ name, relation, hidden: /hidden/i.test(state) });
    },
  });
  return { tabs, from1904 };
}

async function readRelations(part: Readable): Promise<Map<string, { type: string; path: string }>> {
  const relations = new Map<string, { type: string; path: string }>();
  await visit(part, {
    open(_, { Id, Type = '', Target = '' }): void {
      if (Id) relations.set(Id, { type: posix.basename(Type), path: posix.resolve('/xl', Target).slice(1) });
    },
  });
  return relations;
}

async function readStrings(part: Readable | undefined): Promise<string[]> {
  const strings: string[] = [];
  const { open, close, take } = textGatherer();
  const closing = (name: string, text: string): void => {
    if (name !== 'si') close(name, text);
    else if (strings.push(cleanText(take())) > MAX_CELLS) refuseFile(FILE.tooManyCells);
  };
  if (part) await visit(part, { open, close: closing });
  return strings;
}

async function readStyles(part: Readable | undefined, from1904: boolean): Promise<Workbook['formatOf']> {
  const codes = new Map<number, string>();
  const ids: number[] = [];
  let list = '';
  if (part) {
    await visit(part, {
      open(name, { numFmtId = '0', formatCode = '' }): void {
        // Conditional formats and named styles have the same elements, in lists of their own.
        if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) list = name;
        else if (name === 'numFmt' && list === 'numFmts') codes.set(Number(numFmtId), formatCode);
        else if (name === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId));
      },
    });
  }
  const formats = new Map<string, NumberFormat | undefined>();
  return (style) => {
    const id = ids[style] ?? 0;
    const code = codes.get(id) ?? getFormatFromId(id);
    if (!formats.has(code)) {
      if (formats.size >= MAX_FORMATS) refuseFile(FILE.damaged);
      formats.set(code, numberFormat(code.slice(0, MAX_FORMAT_LENGTH), from1904));
    }
    return formats.get(code);
  };
}
