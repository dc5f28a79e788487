import { object } from 'superstruct';
import { LEAD_ELSEWHERE } from '../../../shared/api/leads/leads.ts';
import { type Quote, SELF_ASSEMBLY } from '../../../shared/api/quotes/quote.ts';
import { GivenAnswers, QuoteChanges } from '../../../shared/api/quotes/quote-changes.ts';
import { fromEuros } from '../../../shared/pricing/money.ts';
import { allQuestions, answerTo, askedQuestions, type GivenAnswer } from '../../../shared/quotes/questions.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { CompanyActor } from '../core/actor.ts';
import { bit } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { linkingLead } from '../leads/set-status.ts';
import { type Edit, editQuote } from './edit-quote.ts';
import { assemblyPartners } from './people.ts';
import { readQuestions } from './questions/read-questions.ts';
import { changePhotos } from './quote-photos.ts';
import { leadValueOf } from './read-quote.ts';
import type { StoredQuote } from './stored-quote.ts';
import { texts } from './texts.ts';

type Given<K extends keyof QuoteChanges> = NonNullable<QuoteChanges[K]>;

/** A field that a change leaves out stays as it is. */
function assign<T extends object>(target: T, changes: Partial<T>): void {
  Object.assign(target, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)));
}

function centsOf({ price, price_cents }: { price?: number | null; price_cents?: number }): number | undefined {
  return price === undefined ? price_cents : fromEuros(price ?? 0);
}

/** A date that was saved earlier may have passed since. */
function checkDate(tx: Services, field: string, day: string | null | undefined, saved: string | null): void {
  if (day && day !== saved && day < dayOf(tx.now())) throw invalid(field, texts.pastDate);
}

async function changeAssembly(tx: Services, { row, content }: StoredQuote, given: Given<'assembly'>): Promise<void> {
  const { assembly } = content;
  const { price: _, images: __, user_id, chosen_vat_percent, ...rest } = given;
  checkDate(
    tx,
    'assembly.desired_installation_date',
    given.desired_installation_date,
    assembly.desired_installation_date,
  );
  if (user_id !== undefined && user_id !== assembly.user_id) {
    const partner = user_id && user_id > 0 ? user_id : null;
    if (partner && !(await assemblyPartners(tx, row.company_id)).some(({ id }) => id === partner))
      throw invalid('assembly.user_id', texts.unknownPartner);
    assembly.user_id = partner;
    content.self_assembly = user_id === SELF_ASSEMBLY;
  }
  assign(assembly, { ...rest, price_cents: centsOf(given), chosen_vat_percent: chosen_vat_percent ?? undefined });
  if (chosen_vat_percent === null) delete assembly.chosen_vat_percent;
}

async function changeAnswers(tx: Services, { content }: StoredQuote, given: Given<'question_answers'>): Promise<void> {
  const questions = await readQuestions(tx);
  const saved = content.question_answers;
  const textOf = (id: number, among: GivenAnswer[]): string =>
    among.find(({ question_id }) => question_id === id)?.answer ?? '';
  const merged = given.map((one) => {
    const id = one.question_id;
    const { answer } = mergeEdit(GivenAnswers.schema, one, { answer: textOf(id, saved) }, `question_answers.${id}.`);
    return { question_id: id, answer: answer ?? '' };
  });
  const answers = [...merged, ...saved];
  const known = new Set(allQuestions(questions).map(({ id }) => id));
  const current = askedQuestions(questions, answers).flatMap((question) => {
    const answer = textOf(question.id, answers);
    if (answer !== answerTo(question, answers) && answer !== textOf(question.id, saved))
      throw invalid(`question_answers.${question.id}`, texts.notAnOption(question.question));
    return answer ? [{ question_id: question.id, question: question.question, answer }] : [];
  });
  content.question_answers = [...current, ...saved.filter(({ question_id }) => !known.has(question_id))];
}

async function linkLead(tx: Services, actor: CompanyActor, { row }: StoredQuote, value: number | null): Promise<void> {
  const id = value && value > 0 ? value : null;
  if (id && id !== row.lead_id) {
    const own = tx.db.selectFrom('leads').select('id').where('id', '=', id).where('company_id', '=', row.company_id);
    if (!actor.company.leads_enabled || !(await own.executeTakeFirst())) throw invalid('lead_value', texts.unknownLead);
    await linkingLead(tx, actor, { companyId: row.company_id, id }, 'quote');
  }
  assign(row, { lead_id: id, lead_elsewhere: bit(value === LEAD_ELSEWHERE) });
}

/** In the form of `QuoteChanges`. */
function asInput({ row, content, customer }: StoredQuote): Record<string, unknown> {
  const { follow_up_note, follow_up_date } = row;
  const { question_answers: _, assembly, ...rest } = content;
  return {
    ...{ ...rest, customer, follow_up_note, follow_up_date },
    assembly: {
      chosen_vat_percent: null,
      ...assembly,
      user_id: content.self_assembly ? SELF_ASSEMBLY : assembly.user_id,
    },
    impressions: content.impressions ?? [],
    lead_value: leadValueOf(row),
  };
}

async function apply(
  tx: Services,
  actor: CompanyActor,
  draft: StoredQuote,
  given: Omit<QuoteChanges, 'id'>,
): Promise<void> {
  const { row, content } = draft;
  const { discount, follow_up_note, follow_up_date, measuring_pending, comment } = given;
  checkDate(tx, 'follow_up_date', follow_up_date, row.follow_up_date);
  assign(row, { follow_up_note, follow_up_date });
  const added_prices = given.added_prices?.map((line) => ({
    label: line.label ?? '',
    price_cents: centsOf(line) ?? 0,
    vat_included: line.vat_included ?? false,
    ...(line.chosen_vat_percent != null && { chosen_vat_percent: line.chosen_vat_percent }),
  }));
  assign(content, { added_prices, measuring_pending, comment, self_assembly: given.self_assembly });
  assign(content, { deposit_percent: given.deposit_percent, delivery_weeks: given.delivery_weeks });
  if (discount !== undefined) {
    const { cents, basis_points } = discount ?? {};
    content.discount = cents ? { cents } : basis_points ? { basis_points } : null;
  }
  if (given.assembly) await changeAssembly(tx, draft, given.assembly);
  await changePhotos(tx, actor, draft, { images: given.assembly?.images, impressions: given.impressions });
  if (content.self_assembly) content.assembly.user_id = null;
  if (given.question_answers) await changeAnswers(tx, draft, given.question_answers);
  if (given.customer) assign(draft.customer, given.customer);
  if (given.lead_value !== undefined) await linkLead(tx, actor, draft, given.lead_value);
}

export function updateQuote(services: Services, actor: CompanyActor, input: QuoteChanges): Promise<Quote> {
  return editQuote(services, actor, { ...input, merged: !!input.base }, (tx, draft) =>
    apply(tx, actor, draft, mergeEdit(QuoteChanges, input, asInput(draft))),
  );
}

/** For the calls that have one part of a quote under `data`. */
export function updateQuotePart<K extends 'customer' | 'assembly'>(
  services: Services,
  actor: CompanyActor,
  part: K,
  { data, base, ...edit }: Edit & { data: QuoteChanges[K]; base?: object },
): Promise<Quote> {
  const shape = object({ data: QuoteChanges.schema[part] });
  return editQuote(services, actor, { ...edit, merged: !!base }, (tx, draft) =>
    apply(tx, actor, draft, { [part]: mergeEdit(shape, { data, base }, { data: asInput(draft)[part] }).data }),
  );
}
