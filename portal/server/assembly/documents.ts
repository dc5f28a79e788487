import type { AssemblyLine, AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import { customerName, printedCustomer } from '../../../shared/api/customers/customers.ts';
import { shownAssemblyStatus } from '../../../shared/assembly/status.ts';
import { desiredText, linesToFit, linesToHandOver, plannedText } from '../../../shared/assembly/texts.ts';
import { withoutLeadTime } from '../../../shared/orders/lead-time.ts';
import { ORDER_LABELS } from '../../../shared/orders/texts.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate, formatDateTime } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import type { Downloadable } from '../core/http/download.ts';
import * as pdf from '../core/pdf/blocks.ts';
import type { Content } from '../core/pdf/definition.ts';
import { renderPdfFile, storedImage } from '../core/pdf/files.ts';
import { pdfImage } from '../core/pdf/image.ts';
import { linesTable } from '../core/pdf/lines.ts';
import type { Services } from '../core/services.ts';
import { labels, sheetTexts as texts } from './texts.ts';

const PHOTO_PIXELS = 800;

async function photoSection(services: Services, title: string, paths: string[]): Promise<Content> {
  const items = [];
  for (const path of paths) {
    const image = await storedImage(services, path, PHOTO_PIXELS);
    if (image) items.push({ image });
  }
  return pdf.section(title, pdf.photos(items, 3));
}

function marked(line: AssemblyLine, { misfits }: AssemblyOrder): AssemblyLine {
  const misfit = misfits.some(({ line_id }) => line_id === line.id) && texts.misfit;
  const marks = [line.reference, line.replacement_in && texts.replacement(line.replacement_in), misfit];
  return { ...line, reference: marks.filter(Boolean).join(' · ') };
}

async function render(order: AssemblyOrder, kind: string, facts: pdf.Fact[], body: Content[]): Promise<Downloadable> {
  const { customer, va, dealer_name } = order;
  const title = `${kind} ${order.number}`;
  const site = [customerName(customer), ...addressLines(customer), customer.phone_number];
  return renderPdfFile({
    title,
    author: dealer_name,
    watermark: order.hold === 'cancelled' ? shownAssemblyStatus(order) : undefined,
    content: [
      pdf.letterhead({ name: dealer_name, phone: va.phone_number, email: va.email }, kind, order.number),
      pdf.sideBySide(
        pdf.addressBlock(texts.site, site),
        pdf.factsBlock([...facts, [labels.partner, order.partner_name], [labels.adviser, va.name]]),
      ),
      ...body,
    ],
  });
}

/** All that the fitter needs on paper, with room to sign where there is no signal. */
export async function workSheet(services: Services, order: AssemblyOrder): Promise<Downloadable> {
  const { assembly, question_answers: intake, comments } = order;
  const supply = order.replacements.at(-1) ?? order.isp;
  const facts: pdf.Fact[] = [
    order.planned_date ? [labels.planned, plannedText(order)] : [labels.desired, desiredText(assembly)],
    [ORDER_LABELS.supplierId, supply.id],
    [ORDER_LABELS.deliveryDate, supply.delivery_date && formatDate(supply.delivery_date)],
  ];
  const answers = intake.map(({ question, answer }) => [question, answer]);
  const said = comments.map(({ author, created_at, text }) => `${author}, ${formatDate(created_at)}: ${text}`);
  return render(order, labels.workSheet, facts, [
    pdf.callout(order.hold === 'measuring' ? texts.notFinal : null),
    pdf.callout(assembly.content, labels.instruction),
    linesTable(
      linesToFit(order.order_items).map((line) => withoutLeadTime(marked(line, order))),
      'none',
    ),
    pdf.section(
      labels.intake,
      answers.length ? pdf.textTable([{ title: texts.question }, { title: texts.answer }], answers) : null,
    ),
    pdf.section(labels.comments, ...said),
    await photoSection(services, labels.images, assembly.images),
    pdf.signatures([
      { role: labels.customer, name: customerName(order.customer) },
      { role: texts.fitter, name: order.partner_name },
    ]),
  ]);
}

export interface Handover {
  name: string;
  remark: string;
  signature: Buffer;
  /** Who held the phone. */
  witness: string;
  /** By the server's clock, and by that of the phone. */
  signed_at: string;
  device_time: string | null;
}

/** For the customer, so without the instruction and the comments. */
export async function handoverSheet(services: Services, order: AssemblyOrder, given: Handover): Promise<Downloadable> {
  const [received, signed] = [given.signed_at, given.device_time ?? given.signed_at];
  const [late, moment] = [formatDateTime(received), formatDateTime(signed)];
  const note = moment === late ? texts.takenBy(moment, given.witness) : texts.takenEarlier(moment, given.witness, late);
  // A phone's clock can be wrong.
  const day = signed > order.created_at && signed < received ? signed : received;
  const { fitted, open } = linesToHandOver(order);
  return render(
    { ...order, customer: printedCustomer(order.customer, given.name) },
    labels.handover,
    [[texts.date, formatDate(day)]],
    [
      linesTable(fitted.map(withoutLeadTime), 'none'),
      pdf.callout(open.map((line) => `${line.quantity}× ${lineName(line)}`).join('\n'), labels.leftOut),
      pdf.callout(given.remark, labels.remark),
      {
        unbreakable: true,
        stack: [
          pdf.paragraph(texts.accepted),
          pdf.signatures([{ role: labels.customer, name: given.name, note, image: await pdfImage(given.signature) }]),
        ],
      },
      await photoSection(services, labels.photos, order.assembly.photos),
    ],
  );
}
