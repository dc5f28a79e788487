import { getAssemblyOrder } from '../../../shared/api/assembly/assembly.ts';
import { getMeasuring } from '../../../shared/api/closing/measuring.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { getLead } from '../../../shared/api/leads/leads.ts';
import { getQuote } from '../../../shared/api/quotes/quotes.ts';
import { assemblyPath } from '../../../shared/assembly/status.ts';
import { plannedText } from '../../../shared/assembly/texts.ts';
import { quoteNumber, quotePath } from '../../../shared/quotes/lifecycle.ts';
import { pathOf, type View } from '../../../shared/stores/offline/types.ts';
import { texts } from './texts.ts';

/** A record on the device, as its user knows it. */
export interface Named {
  path: string;
  href: string;
  name: string;
  note: string;
  /** It is only there for the sake of another. */
  minor?: boolean;
}

export function recordsIn(view: View): Named[] {
  const byDay = (day: string | null): string => day ?? '9';
  const jobs = view.all(getAssemblyOrder).sort((a, b) => byDay(a.planned_date).localeCompare(byDay(b.planned_date)));
  return [
    ...jobs.map((job) => ({
      path: pathOf(getAssemblyOrder, job),
      href: assemblyPath(job.id),
      name: customerName(job.customer),
      note: [texts.job(job.number), plannedText(job)].filter(Boolean).join(' · '),
    })),
    ...view.all(getMeasuring).map((order) => ({
      path: pathOf(getMeasuring, order),
      href: `/inmeten/${order.id}`,
      name: order.customer_name,
      note: texts.measuring(order.number),
    })),
    ...view.all(getQuote).map((quote) => ({
      path: pathOf(getQuote, quote),
      href: quotePath(quote.id),
      name: quote.customer_name || texts.noCustomer,
      note: texts.quote(quoteNumber(quote)),
      minor: quote.status !== 'Concept',
    })),
    ...view.all(getLead).map((lead) => ({
      path: pathOf(getLead, lead),
      href: `/lead/${lead.id}`,
      name: customerName(lead.customer),
      note: texts.lead(lead.number),
    })),
  ];
}
