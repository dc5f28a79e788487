import type { SizeUnit } from '../../../../../shared/pricing/catalogue.ts';
import { fold } from '../../../../../shared/text/fold.ts';
import { isAxisName, unitIn, vatStated } from '../grid-labels.ts';
import type { Sheet, SheetFault } from '../sheet.ts';
import { followsOn } from './follows.ts';
import { joinName, legendIn, nameIn } from './names.ts';
import { type Range, rangeText } from './page.ts';
import { limitFound, type Piece } from './piece.ts';
import { type Region, surveySheet } from './regions.ts';
import { BOOK, nthPrice } from './texts.ts';
import { isWord, namesPrice, saysContinued } from './words.ts';

/** What the text around a table says of all its numbers. */
export interface Stated {
  unit?: SizeUnit;
  vat: boolean | null;
}

/** A grid, or rows that are none, before their cells are read. */
export interface Find {
  region: Region;
  /** Absent where the region holds no grid. */
  piece?: Piece;
  /** The region's own, and those that continue it. */
  ranges: Range[];
  title: string;
  /** Without the piece's variant. */
  name: string;
  stated: Stated;
  doubts: SheetFault[];
}

/** A grid is looked for among so many before the block that continues it. */
const NEARBY = 20;

export function statedIn(lines: string[]): Stated {
  const units = lines.flatMap((line) => /\bin \(?(cm|mm)\b|\((cm|mm)\)/i.exec(line)?.[0] ?? []);
  return { unit: unitIn(units), vat: vatStated({ name: null, rows: [lines] }) };
}

export function orElse(own: Stated, wider: Stated): Stated {
  return { unit: own.unit ?? wider.unit, vat: own.vat ?? wider.vat };
}

/** Everything on a sheet, named after the sheet and its titles; after `file` where those say nothing. */
export function findOnSheet(sheet: Sheet, file: string): { finds: Find[]; remarks: string[]; unread: SheetFault[] } {
  const { regions, remarks, unread } = surveySheet(sheet);
  const finds: Find[] = [];
  // What stands over the first table or under the last is about the page.
  const page = statedIn([...(regions[0]?.titles ?? []), ...(regions.at(-1)?.footnotes ?? [])]);
  const whole = statedIn(remarks);
  for (const region of regions) {
    const lines = [...region.titles, ...region.footnotes];
    const stated = orElse(statedIn(lines), {
      unit: page.unit && whole.unit,
      vat: page.vat === null ? null : whole.vat,
    });
    const own = region.pieces.length > 0 ? region.pieces : [undefined];
    limitFound(finds.length + own.length);
    const earlier = finds.slice(-NEARBY);
    for (const [at, piece] of own.entries()) {
      const find = findOf(region, piece, stated, at === 0);
      const continued = piece && continuedBy(earlier, find);
      if (!continued?.piece || !piece) finds.push(find);
      else {
        continued.piece.layout.blocks.push(...piece.layout.blocks);
        continued.piece.faults = [...(continued.piece.faults ?? []), ...(piece.faults ?? [])];
        continued.ranges.push(region.range);
        continued.doubts.push(...find.doubts);
        continued.stated = orElse(continued.stated, stated);
      }
    }
  }

  const tab = nameIn(sheet.name ?? '');
  const alone = new Set(finds.map(({ region }) => region)).size === 1;
  for (const find of finds) {
    const { title, ranges } = find;
    const start = tab && alone ? [tab] : tab || title ? [tab, title] : [file];
    find.name = joinName(start);
    if (ranges.length > 1) find.doubts.push({ sheet: sheet.name, cause: BOOK.joined(ranges.map(rangeText)) });
  }
  return { finds, remarks, unread };
}

function findOf(region: Region, given: Piece | undefined, stated: Stated, first: boolean): Find {
  const { titles, footnotes, range } = region;
  const doubts = first && given ? [...region.unread] : [];
  const piece = given && { ...given, layout: { ...given.layout, blocks: [...given.layout.blocks] } };
  const corner = String(piece?.layout.labels.corner ?? '');
  let lines = region.shape === 'sizes' && isWord(corner) && !isAxisName(corner) ? [corner, ...titles] : titles;
  if (piece?.share) {
    const legend = legendIn([...lines, ...footnotes], piece.share.of);
    piece.variant = [...piece.variant, legend?.names[piece.share.at] ?? nthPrice(piece.share.at)];
    piece.numbered ||= !legend;
    if (legend) doubts.push({ cause: BOOK.legend(legend.line) });
    lines = lines.map((line) => (line === legend?.line ? line.replace(/ ?\(.*|:.*|^[^:(]*$/, '') : line));
  }
  // A title may be what says that they are prices.
  if (piece && region.shape !== 'sizes' && titles.slice(0, 2).some(namesPrice)) piece.unsure = false;
  // Names over columns that tell grids apart are not the title of them all.
  const variants = new Set(region.pieces.flatMap(({ variant }) => variant));
  const title = lines.map(nameIn).find((name) => name && name !== [...variants].join(' ') && !variants.has(name)) ?? '';
  return { region, piece, ranges: [range], title, name: '', stated, doubts };
}

/** The one earlier grid of which this is more: under the same title or none, with sizes that follow on. */
function continuedBy(earlier: Find[], { piece, title, region }: Find): Find | undefined {
  const fitting = earlier.filter(
    (other) =>
      piece &&
      other.piece &&
      (!title || fold(title) === fold(other.title)) &&
      fold(other.piece.variant.join()) === fold(piece.variant.join()) &&
      followsOn(other.piece.layout, piece.layout),
  );
  const [last] = fitting.slice(-1);
  const lastGrid = earlier.findLast((other) => other.piece && other.region.shape === region.shape);
  if (fitting.length > 1) return undefined;
  return title || region.titles.some(saysContinued) || last?.ranges.at(-1) === lastGrid?.ranges.at(-1)
    ? last
    : undefined;
}
