import type { UnpricedLine } from '../../../../shared/api/line.ts';
import { drawImpression } from '../../../../shared/drawing/impression.ts';
import type { Impression } from '../../../../shared/drawing/perspective.ts';
import { placeableOf, shownOf } from '../../../../shared/drawing/placements.ts';
import type { Services } from '../services.ts';
import { section } from './blocks.ts';
import type { Content } from './definition.ts';
import { storedImage } from './files.ts';
import { texts } from './texts.ts';
import { GAP, INK, MUTED, PAGE_WIDTH, share } from './theme.ts';

const MAX_HEIGHT = 290;

/** The products are laid over the photo as a drawing, and the mark over both, so that no excerpt passes for a photo. */
async function figure(services: Services, one: Impression, lines: UnpricedLine[], room: number): Promise<Content> {
  const image = await storedImage(services, one.path, Math.round(room * 2.6));
  if (!image) return [];
  const width = Math.min(room, (MAX_HEIGHT * one.size[0]) / one.size[1]);
  const height = (width * one.size[1]) / one.size[0];
  const products = lines.map(placeableOf).filter(({ line }) => one.windows.some((placed) => placed.line === line));
  const shown = shownOf(one.windows, products);
  const over = (x: number, y: number): object => ({ relativePosition: { x, y: y - height } });
  const marks: Content[] = [
    { svg: drawImpression(shown, one.size), width, height, ...over(0, 0) },
    { canvas: [{ type: 'rect', x: 0, y: 0, w: 54, h: 15, r: 3, color: '#fff' }], ...over(6, 6) },
    { text: texts.impression, fontSize: 7.5, bold: true, color: INK, ...over(12, 9) },
    { text: products.map(({ title }) => title).join('\n'), fontSize: 7.5, color: MUTED, marginTop: 4 },
  ];
  return [{ image, width, height }, ...(shown.length > 0 ? marks : [])];
}

/** Photos with the lines on them, marked as an impression. Without any it is left out. */
export async function impressionSection(
  services: Services,
  impressions: Impression[],
  lines: UnpricedLine[],
): Promise<Content> {
  const width = impressions.length > 1 ? share(2) : PAGE_WIDTH;
  const columns = [];
  for (const one of impressions) columns.push({ width, stack: [await figure(services, one, lines, width)] });
  const rows: Content[] = [];
  for (let at = 0; at < columns.length; at += 2)
    rows.push({ unbreakable: true, columnGap: GAP, marginBottom: 8, columns: columns.slice(at, at + 2) });
  if (!impressions.some(({ windows }) => windows.length > 0)) return section(texts.photo, rows);
  const note: Content = { text: texts.impressionNote, fontSize: 7.5, color: MUTED, marginBottom: 6 };
  return section(texts.impression, { stack: [note, ...rows.slice(0, 1)] }, rows.slice(1));
}
