import { outOf } from '../../../shared/orders/progress.ts';
import { ORDER_LABELS } from '../../../shared/orders/texts.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { type Run, runsText, sizesText } from '../../../shared/workshop/pieces.ts';
import { WORKSHOP_LABELS as labels } from '../../../shared/workshop/texts.ts';
import type { Downloadable } from '../core/http/download.ts';
import { found } from '../core/http/errors.ts';
import type { TableColumn } from '../core/pdf/blocks.ts';
import { addressBlock, factsBlock, letterhead, sideBySide, signatures, textTable } from '../core/pdf/blocks.ts';
import { renderPdfFile } from '../core/pdf/files.ts';
import type { Services } from '../core/services.ts';
import { manufacturer } from '../orders/manufacturer.ts';
import { toOrderRow } from '../orders/read-orders.ts';
import { texts as orderTexts } from '../orders/texts.ts';
import { deliveriesOf, nextDelivery } from './deliveries.ts';
import { texts } from './texts.ts';
import type { Work } from './work.ts';

const COLUMNS: TableColumn[] = [
  { title: labels.piece, weight: 2 },
  { title: labels.product, weight: 4 },
  { title: labels.reference, weight: 4 },
  { title: labels.sizes, weight: 3.5 },
  { title: labels.quantity, weight: 1.2, align: 'right' },
];

/** A row for each line that has pieces in a delivery that passes the test. Those on no slip count as the next one's. */
function rowsOf(work: Work, wanted: (delivery: number) => boolean): string[][] {
  const next = nextDelivery(work);
  const onSlips = [...work.marks.values()].filter(({ delivery }) => delivery);
  return work.lines.flatMap(({ line, first, last }) => {
    const runs: Run[] = [];
    let start = first;
    for (const { piece, delivery } of onSlips.filter(({ piece }) => first <= piece && piece <= last)) {
      if (wanted(next) && start < piece) runs.push([start, piece - 1]);
      if (wanted(delivery ?? next)) runs.push([piece, piece]);
      start = piece + 1;
    }
    if (wanted(next) && start <= last) runs.push([start, last]);
    const count = runs.reduce((sum, [from, to]) => sum + to - from + 1, 0);
    const title = line.part ? `${line.title} · ${line.part.code}` : line.title;
    return count
      ? [[runsText(runs), title, line.reference, sizesText(line), `${line.part ? line.quantity : count}`]]
      : [];
  });
}

/** It goes with the goods, which can go straight to a consumer: it has no prices and no materials. */
export async function packingSlip(services: Services, work: Work, number: number): Promise<Downloadable> {
  const deliveries = deliveriesOf(work);
  const delivery = found(deliveries.find((one) => one.number === number));
  const earlier = deliveries.reduce((sum, one) => sum + (one.number < number ? one.count : 0), 0);
  const order = toOrderRow(work.order);
  const sender = await manufacturer(services);
  const { delivery_address: address } = order;
  const later = rowsOf(work, (other) => other > number);
  const name = `${order.number}-${number}`;
  return renderPdfFile({
    title: `${labels.slip} ${name}`,
    author: sender.name,
    watermark: order.status === 'Geannuleerd' ? order.status : undefined,
    content: [
      letterhead(sender, labels.slip, delivery.count < work.total ? `${name} · ${texts.partDelivery}` : name),
      sideBySide(
        addressBlock(order.delivery_method === 'pickup' ? orderTexts.pickedUpBy : ORDER_LABELS.address, [
          order.dealer_name,
          ...(address ? addressLines(address) : []),
        ]),
        factsBlock([
          [ORDER_LABELS.number, order.number],
          [ORDER_LABELS.customer, order.customer_name],
          [texts.date, delivery.day && formatDate(delivery.day)],
          [texts.inThis, texts.pieces(outOf(delivery.count, work.total))],
          [texts.earlier, earlier > 0 ? texts.pieces(outOf(earlier, work.total)) : ''],
        ]),
      ),
      textTable(
        COLUMNS,
        rowsOf(work, (other) => other === number),
      ),
      later.length > 0
        ? [{ text: texts.later, fontSize: 11, bold: true, margin: [0, 12, 0, 5] }, textTable(COLUMNS, later)]
        : [],
      signatures([{ role: texts.received }]),
    ],
  });
}
