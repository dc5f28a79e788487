import { NO_CUSTOMER } from '../../../../shared/api/customers/customers.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { FileTable } from '../../core/db/schema.ts';
import { fromJson, toJson } from '../../core/db/values.ts';
import { removeFile } from '../../core/files/files.ts';
import type { Services } from '../../core/services.ts';
import { changeCustomer, deleteCustomer } from '../../customers/customers.ts';
import { forgetConsumer } from '../../orders/forget-consumer.ts';
import { unlinkLead } from '../../orders/link-order.ts';
import { listColumns, saveLines } from '../../quotes/stored-quote.ts';
import type { QuoteContent } from '../../quotes/tables.ts';
import { forgetNotes } from '../../requests/stored-requests.ts';
import type { JobPart, LeadPart, OrderPart, QuotePart } from './dossier.ts';
import { texts } from './texts.ts';

const NOBODY = { ...NO_CUSTOMER, last_name: texts.erased };

const withoutWords = (line: Line): Line => ({ ...line, reference: '', remark: '' });

async function removeFiles(tx: Services, files: FileTable[]): Promise<void> {
  for (const { path } of files) await removeFile(tx, path);
}

export async function eraseLead(tx: Services, { id, customer, files }: LeadPart): Promise<void> {
  await tx.db.updateTable('quotes').set({ lead_id: null }).where('lead_id', '=', id).execute();
  await unlinkLead(tx, id);
  await tx.db.deleteFrom('lead_lines').where('lead_id', '=', id).execute();
  await tx.db.deleteFrom('leads').where('id', '=', id).execute();
  await deleteCustomer(tx, customer.id);
  await removeFiles(tx, files);
}

export async function eraseOrder(tx: Services, order: OrderPart): Promise<void> {
  await forgetNotes(tx, { kind: 'order', id: order.id });
  await forgetConsumer(tx, { ...order, lines: order.lines.map(withoutWords) }, texts.erased);
}

export async function eraseJob(tx: Services, { id, company_id, customer, files }: JobPart): Promise<void> {
  const none = toJson<never[]>([]);
  await tx.db
    .updateTable('assembly_orders')
    .set({ title: '', content: '', desired_installation_comment: '', images: none, photos: none, intake: none })
    .where('id', '=', id)
    .execute();
  for (const table of ['assembly_comments', 'assembly_handovers'] as const)
    await tx.db.deleteFrom(table).where('assembly_id', '=', id).execute();
  await changeCustomer(tx, company_id, customer.id, NOBODY);
  await removeFiles(tx, files);
}

/** The names of price lines say what was sold, so they stay as long as the sale must. */
function bareContent({ assembly, added_prices, ...content }: QuoteContent, kept: boolean): QuoteContent {
  return {
    ...content,
    comment: '',
    question_answers: [],
    impressions: [],
    added_prices: added_prices.map((line) => (kept ? line : { ...line, label: texts.erased })),
    assembly: {
      ...assembly,
      title: kept ? assembly.title : '',
      content: '',
      images: [],
      desired_installation_comment: '',
    },
  };
}

/**
 * An unsigned quote goes whole. A signed one keeps its products and amounts, and until `lastDay` also the name, the
 * address, the notes of its payments and reductions, and the two PDFs that prove the sale.
 */
export async function eraseQuote(tx: Services, quote: QuotePart, lastDay: string | null): Promise<void> {
  const { db } = tx;
  const { row, closing, files } = quote;
  const { id } = row;
  if (!closing) {
    await db.deleteFrom('quotes').where('id', '=', id).execute();
    await deleteCustomer(tx, quote.customer.id);
    return removeFiles(tx, files);
  }

  const kept = lastDay !== null;
  const left = kept ? { email: '', phone_number: '' } : NOBODY;
  const customer = await changeCustomer(tx, row.company_id, quote.customer.id, left);
  const [content, lines] = [bareContent(quote.content, kept), quote.lines.map(withoutWords)];
  await saveLines(tx, row, lines);
  await forgetNotes(tx, { kind: 'quote', id });
  await db
    .updateTable('quotes')
    .set({
      ...listColumns(row.number, { ...quote, content, customer, lines }),
      ...{ follow_up_note: '', follow_up_date: null, rejection_reason: '', version: row.version + 1, editor: null },
    })
    .where('id', '=', id)
    .execute();

  const pdf = kept ? {} : { pdf_path: null, pdf_sha256: null };
  const signed = fromJson(closing.evidence);
  const evidence = toJson({
    ...signed,
    ...{ ip_address: '', device: '' },
    account: signed.channel === 'at_home' ? '' : signed.account,
    customer_name: kept ? signed.customer_name : texts.erased,
  });
  await db
    .updateTable('quote_contents')
    .set({ ...pdf, content: toJson(content) })
    .where('quote_id', '=', id)
    .execute();
  await db
    .updateTable('closings')
    .set({ ...pdf, evidence })
    .where('quote_id', '=', id)
    .execute();
  const proof = kept ? [quote.pdf_path, closing.pdf_path] : [];
  await removeFiles(
    tx,
    files.filter(({ path }) => !proof.includes(path)),
  );

  await db.deleteFrom('retained_sales').where('quote_id', '=', id).execute();
  if (kept) await db.insertInto('retained_sales').values({ quote_id: id, last_day: lastDay }).execute();
  else {
    await db.updateTable('payments').set({ note: '' }).where('quote_id', '=', id).execute();
    await db.updateTable('price_reductions').set({ reason: '' }).where('quote_id', '=', id).execute();
  }
}
