import type { UnpricedLine } from '../../../shared/api/line.ts';
import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import { revisedNumber } from '../../../shared/orders/revisions.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { deliveryText, ORDER_LABELS as labels, leadTimeText, supplierFacts } from '../../../shared/orders/texts.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { piecePath } from '../../../shared/workshop/code.ts';
import { piecesOf, pieceTitle, runsText, sizesText } from '../../../shared/workshop/pieces.ts';
import { MATERIAL_COLUMNS, WORKSHOP_LABELS } from '../../../shared/workshop/texts.ts';
import { callout, factsBlock, rule, sideBySide, textTable } from '../core/pdf/blocks.ts';
import { type Content, drawing, qrCode } from '../core/pdf/definition.ts';
import { choicesOf } from '../core/pdf/lines.ts';
import { texts as pdfTexts } from '../core/pdf/texts.ts';
import { GAP, INK, MUTED, PAGE_WIDTH } from '../core/pdf/theme.ts';
import { toOrderRow } from '../orders/read-orders.ts';
import { texts } from './texts.ts';
import { codeOf, type Work, type WorkLine } from './work.ts';

const DRAWING_WIDTH = 200;
const CODE_WIDTH = 68;

/** Sizes stand out, since those are what a saw is set to. */
function choices(line: UnpricedLine, width: number): Content {
  const sizes = line.summary.filter(({ code }) => typeof line.answers[code] === 'number');
  const stack = choicesOf(line).map((choice) => ({
    columnGap: 8,
    columns: [
      { text: choice.title, color: MUTED, width: 100 },
      { text: choice.value, bold: sizes.some((size) => size === choice), width: width - 108 },
    ],
  }));
  return { fontSize: 8.5, stack };
}

/** Every sheet has them, since each travels with its own piece. */
function orderFacts(order: OrderRow): Content {
  const { preferred_delivery_date: preferred } = order;
  return {
    fontSize: 8,
    marginBottom: -12,
    stack: [
      sideBySide(
        factsBlock([
          [labels.dealer, order.dealer_name],
          [labels.customer, order.customer_name],
          [labels.delivery, deliveryText(order)],
          [labels.date, formatDate(order.created_at)],
        ]),
        factsBlock([
          [labels.status, order.cancellable ? texts.unconfirmed : shownStatus(order)],
          [labels.preferredDate, preferred && formatDate(preferred)],
          [labels.leadTime, leadTimeText(order)],
          ...supplierFacts(order),
        ]),
      ),
    ],
  };
}

function cutList({ materials }: WorkLine): Content {
  if (!materials) return { text: WORKSHOP_LABELS.noCutList, color: MUTED, marginTop: 10 };
  const rows = materials.map((row) => MATERIAL_COLUMNS.map(({ text }) => text(row)));
  const columns = MATERIAL_COLUMNS.map(({ title, weight, align }) => ({ title, weight, align }));
  return { marginTop: 10, fontSize: 8.5, stack: [textTable(columns, rows, 'tight')] };
}

function sheet(order: OrderRow, placed: WorkLine, which: string, code: Content): Content[] {
  const { line } = placed;
  const width = line.drawing ? PAGE_WIDTH - DRAWING_WIDTH - GAP : PAGE_WIDTH;
  const picture = line.drawing ? [drawing(DRAWING_WIDTH, line.drawing, { fontSize: 16 })] : [];
  const heading: Content[] = [
    { text: `${texts.sheet} ${revisedNumber(order)}`, fontSize: 17, bold: true, lineHeight: 1 },
    { text: which, color: MUTED, marginBottom: 4 },
    { text: [pieceTitle(line), sizesText(line)].filter(Boolean).join(' · '), fontSize: 13, bold: true },
    { text: line.reference, fontSize: 11 },
  ];
  return [
    {
      columnGap: GAP,
      marginBottom: 6,
      columns: [
        { width: PAGE_WIDTH - CODE_WIDTH - GAP, stack: heading },
        { width: CODE_WIDTH, alignment: 'right', stack: [code] },
      ],
    },
    orderFacts(order),
    callout(order.comment, labels.comment),
    rule(PAGE_WIDTH, INK),
    { marginTop: 8, columnGap: GAP, columns: [...picture, { width, stack: [choices(line, width)] }] },
    callout(line.advice?.join('\n'), pdfTexts.advice),
    callout(line.remark, labels.comment),
    cutList(placed),
    { text: texts.checks.map((check) => `☐ ${check}`).join('      '), marginTop: 4 },
  ];
}

/** An order's sheets. One of a piece has the code of its label, so either can be scanned. */
export function sheetsOf(work: Work, perPiece: boolean, publicUrl: string): Content[][] {
  const { lines, total } = work;
  const order = toOrderRow(work.order);
  const which = (pieces: string | number, { position }: WorkLine): string => texts.position(pieces, total, position);
  if (!perPiece) {
    return lines.map((row) =>
      sheet(order, row, `${which(runsText([[row.first, row.last]]), row)} · ${texts.perPiece}`, ''),
    );
  }
  return piecesOf(lines).map((row) => {
    const code = codeOf(work, row, row.piece);
    return sheet(order, row, which(row.piece, row), [
      qrCode(CODE_WIDTH, publicUrl + piecePath(code)),
      { text: code, fontSize: 7, color: MUTED, marginTop: 5 },
    ]);
  });
}
