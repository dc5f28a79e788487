import { quotePath } from '../../../shared/quotes/lifecycle.ts';
import type { ServerArea } from '../core/area.ts';
import { dropUndelivered } from '../core/mail/send-mail.ts';
import { type Happening, type Reaction, record } from '../core/record.ts';
import { withStoredQuote } from './move-quote.ts';
import { listColumns } from './stored-quote.ts';

const quoteOf = ({ details }: Happening): number => Number(/^\/offerte\/(\d+)$/.exec(String(details?.path))?.[1]);

const outdate: Reaction = (tx, _, { subject_id }) => dropUndelivered(tx, quotePath(subject_id ?? 0));

/** What a quote and its mails mean for each other. */
export const followMail: ServerArea['on'] = {
  'quote.resent': outdate,
  'quote.revised': outdate,
  'quote.accepted': outdate,
  'quote.rejected': outdate,
  async 'mail.failed'(tx, author, happening) {
    const subject_id = quoteOf(happening);
    if (subject_id)
      await record(tx, author, { action: 'quote.undelivered', subject_id, company_id: happening.company_id });
  },
  async 'mail.readdressed'(services, _, happening) {
    const id = quoteOf(happening);
    if (!id) return;
    await withStoredQuote(services, { companyId: null, id }, (tx, stored) => {
      const { search } = listColumns(stored.row.number, stored);
      return tx.db.updateTable('quotes').set({ search }).where('id', '=', id).execute();
    });
  },
};
