import type { InputOf } from '../../../shared/api/endpoint.ts';
import { type getLabels, MAX_LABELS } from '../../../shared/api/workshop/workshop.ts';
import { outOf } from '../../../shared/orders/progress.ts';
import { piecePath } from '../../../shared/workshop/code.ts';
import { LABEL_FORMATS, type LabelFormat } from '../../../shared/workshop/labels.ts';
import { type Placed, piecesOf, pieceTitle, sizesText } from '../../../shared/workshop/pieces.ts';
import { WORKSHOP_LABELS } from '../../../shared/workshop/texts.ts';
import type { Downloadable } from '../core/http/download.ts';
import { invalid } from '../core/http/errors.ts';
import { type Content, qrCode } from '../core/pdf/definition.ts';
import { renderPdfFile } from '../core/pdf/files.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { selectWork, titleFor } from './selection.ts';
import { texts } from './texts.ts';
import { codeOf, type Work } from './work.ts';

const MM = 72 / 25.4;
const A4 = { width: 210, height: 297 };
/** No printer reaches the edge, and a QR code needs white around it. */
const INSET = 3 * MM;
const CODE_SIZE = 26 * MM;
/** The height of a row of text, as a share of its size. */
const LEADING = 1.17;

interface Label extends Placed {
  work: Work;
  piece: number;
}

/** Each text has a place of its own and is cut off there, so a long one never runs into the next label. */
function draw(label: Label, format: LabelFormat, [left, top]: [number, number], publicUrl: string): Content[] {
  const { work, line, piece } = label;
  const code = codeOf(work, label, piece);
  const [width, height] = [format.width * MM - 2 * INSET, format.height * MM - 2 * INSET];
  const rows: [text: string, size: number, lines: number, bold?: true][] = [
    [`${work.order.number} · ${outOf(piece, work.total)}`, 10, 1, true],
    [[work.order.dealer_name, work.order.customer_name].join(' · '), 7, 2],
    [line.reference, 9, 2, true],
    [pieceTitle(line), 7.5, 1],
    [sizesText(line), 11, 1, true],
    [code, 6, 1],
  ];
  const natural = rows.reduce((sum, [, size, lines]) => sum + size * lines * LEADING, 0);
  const scale = Math.min(height / natural, 1.2);
  let y = top + INSET + (height - natural * scale) / 2;
  const words = rows.map(([text, size, lines, bold]): Content => {
    const absolutePosition = { x: left + INSET, y };
    const room = size * scale * lines * LEADING;
    y += room;
    const style = { fontSize: size * scale, lineHeight: 1, color: '#000', bold };
    return {
      absolutePosition,
      columns: [{ text, width: width - CODE_SIZE - INSET, maxHeight: room + 1, ...style } as Content],
    };
  });
  const absolutePosition = { x: left + INSET + width - CODE_SIZE, y: top + INSET + (height - CODE_SIZE) / 2 };
  return [...words, { absolutePosition, stack: [qrCode(CODE_SIZE, publicUrl + piecePath(code))] }];
}

/** The top left corner of each label on a page, in reading order. */
function cornersOf({ width, height, sheet }: LabelFormat): [number, number][] {
  if (!sheet) return [[0, 0]];
  const { columns, rows, gap } = sheet;
  const [left, top] = [(A4.width - columns * (width + gap) + gap) / 2, (A4.height - rows * height) / 2];
  return Array.from({ length: columns * rows }, (_, place) => [
    (left + (place % columns) * (width + gap)) * MM,
    (top + Math.floor(place / columns) * height) * MM,
  ]);
}

export async function labelsPdf(
  services: Services,
  { format: name = 'a4', from = 1, to = Infinity, skip = 0, ...selection }: InputOf<typeof getLabels>,
): Promise<Downloadable> {
  const works = await selectWork(services, selection);
  const count = works.reduce((sum, { total }) => sum + Math.max(0, Math.min(to, total) - from + 1), 0);
  if (count === 0) throw invalid('from', texts.noPieces);
  if (count > MAX_LABELS) throw invalid('to', texts.tooManyLabels(count, MAX_LABELS));

  const format: LabelFormat = LABEL_FORMATS[name];
  const corners = cornersOf(format);
  const content = works
    .flatMap((work) => piecesOf(work.lines, from, to).map((row) => ({ ...row, work })))
    .flatMap((label, index): Content[] => {
      const place = (index + skip) % corners.length;
      const turn: Content[] = place === 0 && index > 0 ? [{ text: '', pageBreak: 'before' }] : [];
      return [...turn, ...draw(label, format, corners[place] as [number, number], services.config.publicUrl)];
    });
  const { width, height } = format.sheet ? A4 : format;
  return renderPdfFile({
    title: titleFor(services, WORKSHOP_LABELS.labels, works),
    author: (await readSettings(services)).site_name,
    paper: { width: width * MM, height: height * MM },
    content,
  });
}
