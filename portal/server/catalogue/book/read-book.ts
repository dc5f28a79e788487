import { posix } from 'node:path';
import { slugOf } from '../../../../shared/text/slug.ts';
import { type Find, findOnSheet, orElse, statedIn } from '../../core/sheets/book/find.ts';
import { followsOn } from '../../core/sheets/book/follows.ts';
import { joinName } from '../../core/sheets/book/names.ts';
import { rangeText } from '../../core/sheets/book/page.ts';
import { limitFound } from '../../core/sheets/book/piece.ts';
import type { Region } from '../../core/sheets/book/regions.ts';
import { ASK, BOOK } from '../../core/sheets/book/texts.ts';
import { isCorner, namesLimit, namesPrice, titlesLimits } from '../../core/sheets/book/words.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { type Sheet, SheetError } from '../../core/sheets/sheet.ts';
import { unreadSheets } from '../../core/sheets/unread.ts';
import type { Book, BookAnswers, Found, Kind, Question } from './found.ts';
import { joinGrids, readFoundGrid } from './found-grid.ts';
import { kindOfRows, readFoundRows } from './found-rows.ts';

export interface BookFile {
  name: string;
  /** Or its sheets, where those have been read. */
  content: Blob | Uint8Array | string | Sheet[];
}

type Located = Find & { id: string; file: string; sheet: Sheet; first: boolean };

/**
 * Every grid, list and table in workbooks or pages of CSV, in their order. It stores nothing and throws for no file:
 * call it again with the answers to its questions, until none is left and nothing has a fault.
 */
export async function readBook(files: BookFile[], answers: BookAnswers = {}): Promise<Book> {
  const book: Book = { found: [], faults: [], unread: [] };
  const located: Located[] = [];
  for (const [index, { name: file, content }] of files.entries()) {
    try {
      const sheets = Array.isArray(content) ? content : await readSheets(content);
      if (sheets.length > 0) located.push(...findInFile(index, file, sheets, book, located.length));
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
      book.faults.push(...error.faults.map((fault) => ({ file, ...fault })));
    }
  }

  const kinds = new Map<Region, Kind | 'skip'>();
  const grids: [Located, Found][] = [];
  for (const find of located) {
    const own = answers.found?.[find.id] ?? {};
    const { kind: proposed, question } = propose(find);
    const kind = own.kind ?? proposed;
    if (find.first) kinds.set(find.region, kind);
    // A region that is read as rows is one thing, however many grids it might have held.
    if (kind === 'skip' || (!find.first && !['grid', 'skip', undefined].includes(kinds.get(find.region)))) continue;
    const found = read(find, find.first ? kind : 'grid', answers);
    if (question && !own.kind) found.questions.unshift(question);

    const [, before] = (found.grid && candidates(grids, find).findLast(([other]) => mayContinue(other, find))) || [];
    // Its own questions are settled first, since they change its sizes.
    if (before?.grid && found.grid && own.continues && found.questions.every(({ ask }) => ask === 'vatIncluded')) {
      before.grid = joinGrids(before.grid, found.grid);
      before.places.push(...found.places);
      before.doubts.push(...found.doubts);
      grids.push([find, before]);
      continue;
    }
    nameApart(found, book.found);
    if (before && own.continues === undefined)
      found.questions.push({ ask: 'continues', cause: ASK.continues(before.name) });
    if (found.grid) grids.push([find, found]);
    book.found.push(found);
  }
  return book;
}

function findInFile(index: number, file: string, sheets: Sheet[], book: Book, before: number): Located[] {
  const located: Located[] = [];
  const covers: string[] = [];
  const read: Sheet[] = [];
  for (const [tab, sheet] of sheets.entries()) {
    const { finds, remarks, unread } = findOnSheet(sheet, posix.parse(file.replaceAll('\\', '/')).name);
    if (finds.length === 0) {
      covers.push(...remarks.slice(0, 200));
      continue;
    }
    limitFound(before + located.length + finds.length);
    read.push(sheet);
    book.unread.push(...unread.map((fault) => ({ file, ...fault })));
    for (const find of finds) {
      const place = finds.filter(({ region }) => region === find.region).indexOf(find);
      const id = [index + 1, tab + 1, rangeText(find.region.range), place + 1].join('/');
      located.push({ ...find, id, file, sheet, first: place === 0 });
    }
  }
  const left =
    located.length > 0 ? unreadSheets(sheets, read) : [{ cause: BOOK.nothing }, ...unreadSheets(sheets, sheets)];
  book.unread.push(...left.map((fault) => ({ file, ...fault })));
  // A sheet without tables is a cover, which speaks for the whole workbook.
  const cover = statedIn(covers);
  return located.map((find) => ({ ...find, stated: orElse(find.stated, cover) }));
}

function propose({ sheet, region, piece, title, first }: Located): { kind: Kind; question?: Question } {
  const prices: Question = {
    ask: 'kind',
    cause: ASK.prices,
    kinds: first ? ['grid', 'table', 'skip'] : ['grid', 'skip'],
  };
  if (region.shape === 'headless') return { kind: 'grid' };
  const rows = region.shape === 'headings' && first ? kindOfRows(sheet, region) : null;
  if (rows && (rows.sure || !piece)) {
    const question: Question = { ask: 'kind', cause: ASK.listOrTable, kinds: ['list', 'table', 'skip'] };
    return { kind: rows.kind, question: rows.sure ? undefined : question };
  }
  if (!piece) return { kind: 'table' };
  const { corner, above } = piece.layout.labels;
  const names = region.shape === 'across' ? (piece.layout.blocks[0]?.top ?? []).map(({ cell }) => cell) : [];
  const priced = [corner, title, ...names].some(namesPrice);
  const limits =
    namesLimit(corner) || titlesLimits(title || (sheet.name ?? '')) || (names.length > 0 && names.every(namesLimit));
  // Without the name of an axis, numbers along the top need not be sizes.
  const unnamed = region.shape === 'across' && ![corner, ...above].some(isCorner);
  if (first && (limits || (unnamed && !priced))) return { kind: 'table', question: prices };
  return {
    kind: 'grid',
    question: piece.unsure || unnamed || (region.shape === 'across' && !priced) ? prices : undefined,
  };
}

function read(find: Located, kind: Kind, answers: BookAnswers): Found {
  const { id, file, sheet, region, piece, ranges } = find;
  const own = answers.found?.[id] ?? {};
  const found: Found = {
    id,
    kind,
    name: own.name || joinName([find.name, ...((kind === 'grid' && piece?.variant) || [])]),
    slug: '',
    places: ranges.map((range) => ({ file, sheet: sheet.name, range: rangeText(range) })),
    remarks: [...region.titles.toReversed(), ...region.footnotes],
    questions: [],
    doubts: [],
    faults: [],
  };
  if (kind !== 'grid') {
    const vatIncluded = own.vatIncluded ?? find.stated.vat ?? answers.vatIncluded;
    return { ...found, ...readFoundRows(sheet, region, kind), vatIncluded };
  }
  if (!piece) {
    const { top: row, left: column } = region.range;
    return { ...found, faults: [{ sheet: sheet.name, row, column, cause: BOOK.headless }] };
  }
  const reading = readFoundGrid(sheet, piece, find.stated, own, answers);
  return { ...found, ...reading, doubts: [...find.doubts, ...reading.doubts] };
}

/** The last grids of its own sheet, or else of the sheet before it. */
function candidates(grids: [Located, Found][], { sheet }: Located): [Located, Found][] {
  const previous = grids.findLast(([other]) => other.sheet !== sheet)?.[0].sheet;
  return grids.slice(-6).filter(([other]) => other.sheet === sheet || other.sheet === previous);
}

function mayContinue(first: Located, second: Located): boolean {
  if (!first.piece || !second.piece || first.region === second.region) return false;
  return (
    first.piece.variant.join() === second.piece.variant.join() && followsOn(first.piece.layout, second.piece.layout)
  );
}

/** Numbers a name that is taken. As files, names that differ in case or punctuation alone would be one. */
function nameApart(found: Found, others: Found[]): void {
  const taken = new Set(others.map(({ slug }) => slug));
  const { name, kind } = found;
  for (let number = 1; number === 1 || taken.has(found.slug); number++) {
    found.name = number > 1 ? `${name} (${number})` : name;
    found.slug = [slugOf(name).slice(0, 80) || kind, ...(number > 1 ? [number] : [])].join('-');
  }
}
