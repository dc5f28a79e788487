import { customerName } from '../../../shared/api/customers/customers.ts';
import type { Line } from '../../../shared/api/line.ts';
import { priceText } from '../../../shared/pricing/on-request.ts';
import { assumedOf } from '../../../shared/quotes/assumed.ts';
import { addressLines } from '../../../shared/text/address.ts';
import type { MailBlock, MailContent } from '../core/mail/render.ts';
import type { Request } from './request-pdf.ts';
import { texts } from './texts.ts';

type Message = Omit<MailContent, 'sender'>;
type Row = [string, string];

const LISTED = 20;

export function inBrief({ quantity, title, summary, answers }: Line): string {
  const sizes = summary.filter(({ code }) => typeof answers[code] === 'number').slice(0, 2);
  return [`${quantity} × ${title}`, ...sizes.map((size) => `${size.title.toLowerCase()} ${size.value}`)].join(', ');
}

/** Only the catalogue's words and figures, so that the form cannot carry a stranger's text to a stranger. */
function productRows({ lead, lines, charges }: Request, priced: boolean): MailBlock {
  const rows = lines.slice(0, LISTED).map((line): Row => {
    const { quantity, consumer_cents } = line;
    return [inBrief(line), priced ? priceText(consumer_cents && consumer_cents * quantity) : ''];
  });
  if (lines.length > LISTED) rows.push([texts.more(lines.length - LISTED), '']);
  for (const { label, reason, consumer_cents } of priced ? charges : [])
    rows.push([`${label}\n${reason}`, priceText(consumer_cents)]);
  if (priced) rows.push([texts.total, priceText(lead.on_request ? null : lead.total_cents)]);
  return { rows };
}

/** It holds the whole request, since a dealer may have leads switched off in the portal. */
export function dealerMail(request: Request, portalUrl: string): Message {
  const { lead, dealer } = request;
  const name = customerName(lead).replace(/\s+/g, ' ');
  const contact: Row[] = [
    [texts.name, [name, lead.company].filter(Boolean).join(', ')],
    [texts.email, lead.email],
    [texts.phone, lead.phone_number],
    [texts.address, addressLines(lead).join('\n')],
  ];
  return {
    subject: request.amended ? texts.amendedLead(name) : texts.newLead(name),
    blocks: [
      ...(request.amended ? [texts.replaces(lead.number)] : []),
      lead.source === 'kiosk' ? texts.askedInKiosk(name) : texts.askedAt(name, lead.origin),
      { rows: contact.filter(([, value]) => value) },
      ...(lead.comment ? [`${texts.comment}: ${lead.comment}`] : []),
      productRows(request, true),
      ...(request.lines.some((line) => assumedOf(line).length > 0) ? [texts.confirmAssumed] : []),
      ...(lead.impression ? [texts.withPhoto] : []),
      ...(dealer.leads_enabled ? [{ button: texts.openLead, url: `${portalUrl}/lead/${lead.id}` }] : []),
    ],
  };
}

export function visitorMail(request: Request, attached: boolean): Message {
  const { lead, dealer } = request;
  const priced = lead.prices_shown === 1;
  return {
    subject: request.amended ? texts.receivedAgain : texts.received,
    blocks: [
      texts.thanks(dealer.name, lead.number),
      ...(request.amended ? [texts.replaces(lead.number)] : []),
      productRows(request, priced),
      ...(priced ? [texts.indication] : []),
      ...(attached ? [texts.attached] : []),
      texts.questions(dealer.phone_number),
    ],
  };
}
