import type { Selectable } from 'kysely';
import { type ConsumerCharge, withoutAmount } from '../../../shared/api/charge.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { forConsumer, type Line, withoutPrices } from '../../../shared/api/line.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { assumedOf } from '../../../shared/quotes/assumed.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import type { CompanyTable } from '../core/db/schema.ts';
import { fromJson } from '../core/db/values.ts';
import { readStoredFile } from '../core/files/files.ts';
import type { Downloadable } from '../core/http/download.ts';
import { found, notFound } from '../core/http/errors.ts';
import { addressBlock, callout, factsBlock, letterhead, section, sideBySide } from '../core/pdf/blocks.ts';
import { renderPdfFile, storedImage } from '../core/pdf/files.ts';
import { impressionSection } from '../core/pdf/impressions.ts';
import { chargeRows, linesTable, totalsBlock } from '../core/pdf/lines.ts';
import type { Services } from '../core/services.ts';
import { leadLines } from './lead-lines.ts';
import { findLead, type StoredLead } from './read-leads.ts';
import { texts } from './texts.ts';

export interface Request {
  lead: StoredLead;
  lines: Line[];
  charges: ConsumerCharge[];
  dealer: Selectable<CompanyTable>;
  /** It replaces one that was mailed. */
  amended?: boolean;
}

export async function readRequest(services: Services, companyId: number, id: number): Promise<Request | null> {
  const lead = await findLead(services, companyId, id);
  const dealer = await services.db.selectFrom('companies').selectAll().where('id', '=', companyId).executeTakeFirst();
  return lead && dealer
    ? { lead, dealer, lines: await leadLines(services, id), charges: fromJson(lead.charges) }
    : null;
}

function marked(line: Line): Line {
  const summary = line.summary.map((entry) =>
    line.assumed?.includes(entry.code) ? { ...entry, value: `${entry.value} *` } : entry,
  );
  return { ...line, summary };
}

/** The request as the visitor made it. They get it too, so it has only the prices that they saw. */
export async function requestPdf(services: Services, { lead, lines, charges, dealer }: Request): Promise<Downloadable> {
  const sender = {
    name: dealer.name,
    address: addressLines(dealer),
    phone: dealer.phone_number,
    email: dealer.email,
    kvk: dealer.kvk_number,
    logo: await storedImage(services, dealer.logo_path),
  };
  const title = texts.requestNumber(lead.number);
  const file = await renderPdfFile({
    title,
    author: dealer.name,
    content: [
      letterhead(sender, texts.request),
      sideBySide(
        addressBlock(texts.requester, [customerName(lead), lead.company, ...addressLines(lead)]),
        factsBlock([
          [texts.number, `${lead.number}`],
          [texts.date, formatDate(lead.created_at)],
          [texts.email, lead.email],
          [texts.phone, lead.phone_number],
        ]),
      ),
      lead.prices_shown
        ? [
            linesTable(lines.map(marked).map(forConsumer), 'consumer', chargeRows(charges, 'consumer_cents')),
            totalsBlock(billTotals({ lines, charges }, 'consumer_cents')),
          ]
        : linesTable(
            lines.map(marked).map(withoutPrices),
            'none',
            chargeRows(charges.map(withoutAmount), 'consumer_cents'),
          ),
      lines.some((line) => assumedOf(line).length > 0) ? { text: texts.assumed, margin: [0, 8, 0, 0] } : [],
      section(texts.comment, lead.comment || null),
      await impressionSection(services, lead.impression ? [fromJson(lead.impression)] : [], lines),
      callout(lead.prices_shown ? `${texts.noOffer} ${texts.indication}` : texts.noOffer),
    ],
  });
  return { ...file, name: texts.fileName(lead.number) };
}

/** The PDF that the dealer was mailed, or while there is none a fresh one. */
export async function leadPdf(services: Services, companyId: number, id: number): Promise<Downloadable> {
  const request = found(await readRequest(services, companyId, id));
  if (request.lines.length === 0) throw notFound(texts.noRequest);
  return request.lead.pdf_path ? readStoredFile(services, request.lead.pdf_path) : requestPdf(services, request);
}
