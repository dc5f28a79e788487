import { isDeepStrictEqual } from 'node:util';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { isDecided } from '../../../shared/quotes/lifecycle.ts';
import { openQuestions } from '../../../shared/quotes/questions.ts';
import type { CompanyActor } from '../core/actor.ts';
import { toJson } from '../core/db/values.ts';
import { conflict } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { changeCustomer } from '../customers/customers.ts';
import { dropRequest } from '../requests/ask.ts';
import { followLead } from './follow-lead.ts';
import { reviseQuote, withStoredQuote } from './move-quote.ts';
import { readQuestions } from './questions/read-questions.ts';
import { fingerprintOf, presentQuote, readQuote, toQuoteRow } from './read-quote.ts';
import { listColumns, type QuoteRecord, type StoredQuote, saveLines, storeTotal } from './stored-quote.ts';
import { REFUSALS, texts } from './texts.ts';

export interface Edit {
  id: number;
  version?: number;
  editor?: string;
  /** It is merged field by field, so other people's changes are not in its way. */
  merged?: boolean;
}

/** A page whose answer got lost is behind only on its own changes, which is no conflict. */
function isBehind(row: QuoteRecord, { version, editor }: Edit): boolean {
  if (version === undefined || version === row.version) return false;
  return !(editor && editor === row.editor && version >= row.editor_since);
}

/** The customer would notice the change, or it opens a required question, so that the quote is no longer complete. */
async function undoesSending(tx: Services, before: StoredQuote, after: StoredQuote): Promise<boolean> {
  if (fingerprintOf(before) !== fingerprintOf(after)) return true;
  if (after.content.self_assembly) return false;
  const questions = await readQuestions(tx);
  const open = openQuestions(questions, before.content.question_answers);
  return openQuestions(questions, after.content.question_answers).some((question) => !open.includes(question));
}

async function save(tx: Services, before: StoredQuote, after: StoredQuote, editor: string | null): Promise<void> {
  const { id, number, company_id, version, lead_id, lead_elsewhere, follow_up_note, follow_up_date } = after.row;
  await tx.db
    .updateTable('quotes')
    .set({
      ...listColumns(number, after),
      ...{ lead_id, lead_elsewhere, follow_up_note, follow_up_date },
      version: version + 1,
      editor,
      editor_since: editor && editor === before.row.editor ? before.row.editor_since : version,
    })
    .where('id', '=', id)
    .execute();
  await tx.db
    .updateTable('quote_contents')
    .set({ content: toJson(after.content) })
    .where('quote_id', '=', id)
    .execute();
  if (!isDeepStrictEqual(before.lines, after.lines)) await saveLines(tx, after.row, after.lines);
  if (!isDeepStrictEqual(before.customer, after.customer))
    await changeCustomer(tx, company_id, after.customer.id, after.customer);
}

/**
 * Every edit goes through here. `change` alters a copy of the quote; what follows from that is decided in one place:
 * the version check, what a decided quote still allows, and whether a sent one becomes a concept again.
 */
export function editQuote(
  services: Services,
  actor: CompanyActor,
  edit: Edit,
  change: (tx: Services, draft: StoredQuote) => Promise<unknown>,
): Promise<Quote> {
  const key = { companyId: actor.company.id, id: edit.id };
  return withStoredQuote(services, key, async (tx, before) => {
    const after = structuredClone(before);
    await change(tx, after);
    if (isDeepStrictEqual(before, after)) return presentQuote(tx, before);
    const { row } = before;
    const revises = row.status === 'Verstuurd' && (await undoesSending(tx, before, after));
    if (isBehind(row, edit) && (revises || !edit.merged)) throw conflict(texts.changedElsewhere);
    // A decided quote still takes follow-up and a lead, which are in its row.
    if (isDecided(row) && !isDeepStrictEqual(before, { ...after, row })) throw conflict(REFUSALS[row.status]);

    if (revises) await reviseQuote(tx, actor, { ...toQuoteRow(tx, row), company_id: row.company_id });
    else if (row.status === 'Verstuurd') after.lines = before.lines;
    await save(tx, before, after, edit.editor ?? null);
    await followLead(tx, actor, row, after.row);
    const date = after.row.follow_up_date;
    if (date && date !== row.follow_up_date) {
      const planned = { action: 'quote.follow_up_planned', details: { date } } as const;
      await record(tx, actor, { ...planned, subject_id: row.id, company_id: row.company_id });
    }
    const quote = await readQuote(tx, key);
    await storeTotal(tx, quote);
    if (!isDeepStrictEqual(before.lines, after.lines))
      await dropRequest(tx, actor, { kind: 'quote', id: row.id }, { lines: quote.order_items, charges: quote.charges });
    return quote;
  });
}
