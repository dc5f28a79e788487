import type { UnpricedLine } from '../../../../shared/api/line.ts';
import type { OrderRow } from '../../../../shared/api/orders/orders.ts';
import { drawSvg } from '../../../../shared/drawing/svg.ts';
import { shownStatus } from '../../../../shared/orders/status.ts';
import { deliveryText, ORDER_LABELS as labels, leadTimeText, supplierFacts } from '../../../../shared/orders/texts.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { callout, factsBlock, rule, sideBySide } from '../../core/pdf/blocks.ts';
import type { Content } from '../../core/pdf/definition.ts';
import { choicesOf } from '../../core/pdf/lines.ts';
import { texts as pdfTexts } from '../../core/pdf/texts.ts';
import { GAP, INK, MUTED, PAGE_WIDTH, share } from '../../core/pdf/theme.ts';
import { texts } from './texts.ts';

const DRAWING_WIDTH = 220;

/** Sizes stand out, since those are what a saw is set to. */
function choices(line: UnpricedLine, width: number): Content[] {
  const sizes = line.summary.filter(({ code }) => typeof line.answers[code] === 'number');
  return choicesOf(line).map((choice) => ({
    columnGap: 8,
    marginBottom: 1.5,
    columns: [
      { text: choice.title, color: MUTED, width: 108 },
      { text: choice.value, bold: sizes.some((size) => size === choice), width: width - 116 },
    ],
  }));
}

/** Each line names its order, so that a loose page still tells where it belongs. */
function lineBlock(line: UnpricedLine, position: string): Content {
  const width = line.drawing ? PAGE_WIDTH - DRAWING_WIDTH - GAP : PAGE_WIDTH;
  const picture = line.drawing ? [{ svg: drawSvg(line.drawing, { fontSize: 15 }), width: DRAWING_WIDTH }] : [];
  const block: Content[] = [
    rule(PAGE_WIDTH, INK),
    {
      margin: [0, 7, 0, 6],
      columnGap: GAP,
      columns: [
        {
          width: share(2),
          stack: [{ text: `${line.quantity} × ${line.title}`, bold: true, fontSize: 12 }, line.reference],
        },
        {
          width: share(2),
          alignment: 'right',
          color: MUTED,
          stack: [position, texts.checks.map((check) => `☐ ${check}`).join('   ')],
        },
      ],
    },
    { columnGap: GAP, columns: [...picture, { width, stack: choices(line, width) }] },
    callout(line.advice?.join('\n'), pdfTexts.advice),
    callout(line.remark, labels.comment),
  ];
  // Unlike `unbreakable`, a row that is longer than a page runs on.
  return { layout: 'noBorders', marginBottom: 8, table: { dontBreakRows: true, body: [[{ stack: block }]] } };
}

/** One order as the workshop needs it. */
export function sheetLayout(order: OrderRow, lines: UnpricedLine[]): Content[] {
  const { number, preferred_delivery_date: preferred } = order;
  return [
    { text: `${texts.sheet} ${number}`, fontSize: 21, bold: true, marginBottom: 10 },
    sideBySide(
      factsBlock([
        [labels.dealer, order.dealer_name],
        [labels.customer, order.customer_name],
        [labels.delivery, deliveryText(order)],
        [texts.pieces, String(lines.reduce((sum, { quantity }) => sum + quantity, 0))],
      ]),
      factsBlock([
        [labels.date, formatDate(order.created_at)],
        [labels.status, shownStatus(order)],
        [labels.preferredDate, preferred && formatDate(preferred)],
        [labels.leadTime, leadTimeText(order)],
        ...supplierFacts(order),
      ]),
    ),
    callout(order.cancellable ? texts.unconfirmed : null),
    callout(order.comment, labels.comment),
    ...lines.map((line, place) => lineBlock(line, texts.position(number, place + 1, lines.length))),
  ];
}
