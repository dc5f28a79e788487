import {
  array,
  coerce,
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  object,
  optional,
  string,
  type,
  unknown,
} from 'superstruct';
import { QUOTE_STATUSES } from '../../quotes/lifecycle.ts';
import { CustomerChanges } from '../customers/customers.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Day, Flag, Id, list, listQuery, Nothing, paged, Success, text } from '../fields.ts';
import { MAX_COMMENT, MAX_LINES } from '../limits.ts';
import { LineDraft } from '../line.ts';
import { Decision } from '../requests/requests.ts';
import { IntakeAnswer, Quote, QuoteRow, WholeQuote } from './quote.ts';
import { AssemblyChanges, basedOn, GivenAnswers, QuoteChanges } from './quote-changes.ts';

const Created = object({ id: integer(), order_id: integer() });
const Outcome = object({ status: literal('succes'), message: string() });
const Person = object({ id: integer(), first_name: string(), last_name: string() });

export const createQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/create',
  summary: 'Starts a quote, empty or with these lines',
  access: 'newQuote',
  idempotent: true,
  input: object({ lines: optional(list(LineDraft, MAX_LINES)) }),
  output: Created,
});

export const createQuoteFromLead = endpoint({
  method: 'POST',
  path: '/api/order/createOrderFromLead',
  summary: "Starts a quote with a lead's products and customer",
  access: 'quotes',
  idempotent: true,
  // A whole lead may be sent, as `lead` or as the body; only its id counts.
  input: coerce(
    object({ lead: coerce(Id, unknown(), (lead) => (lead as { id?: unknown } | null)?.id ?? lead) }),
    type({ id: unknown() }),
    (body) => ({ lead: body.id, ...body }),
  ),
  output: Created,
});

export const copyQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/copy',
  summary: "Starts a quote as a copy of another, at today's prices",
  access: 'quotes',
  idempotent: true,
  input: ById,
  output: Created,
});

export const listQuotes = endpoint({
  method: 'GET',
  path: '/api/quotation',
  summary: "The company's quotes; sorts by created_at, number, customer_name, status, total_price or follow_up_date",
  access: 'quotes',
  input: object({
    ...listQuery,
    status: optional(enums(QUOTE_STATUSES)),
    user_id: optional(Id),
    date_from: optional(Day),
    date_to: optional(Day),
    /** Only open quotes whose follow-up date has come. */
    due: optional(Flag),
  }),
  output: paged(object({ ...QuoteRow.schema, customer: object({ first_name: string(), last_name: string() }) })),
});

export const listAdvisers = endpoint({
  method: 'GET',
  path: '/api/quotation/advisers',
  summary: 'The colleagues who have made a quote',
  access: 'quotes',
  input: Nothing,
  output: array(Person),
});

export const listAssemblyPartners = endpoint({
  method: 'GET',
  path: '/api/assembly-partners',
  summary: 'The fitters that the company can choose from',
  access: 'ordering',
  input: Nothing,
  output: array(Person),
});

export const getQuote = endpoint({
  method: 'GET',
  path: '/api/quotation/:id',
  summary: "One quote. A concept or an expired one has today's prices, with a notice on each line that changed",
  access: 'quotes',
  input: ById,
  output: WholeQuote,
});

export const updateQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/update',
  summary: 'Changes the given fields of a quote. A sent one becomes a concept again if the customer would notice',
  access: 'quotes',
  input: QuoteChanges,
  output: Quote,
});

export const updateQuoteCustomer = endpoint({
  method: 'POST',
  path: '/api/customer/update',
  summary: "Changes the given fields of a quote's customer",
  access: 'quotes',
  input: object({ order_id: Id, ...basedOn, data: CustomerChanges, ...editing }),
  output: object({ id: integer(), version: integer() }),
});

export const updateQuoteAssembly = endpoint({
  method: 'POST',
  path: '/api/assembly/update',
  summary: "Changes the given fields of a quote's assembly",
  access: 'quotes',
  input: object({ order_id: Id, ...basedOn, data: AssemblyChanges, ...editing }),
  output: Quote,
});

export const getAnswers = endpoint({
  method: 'GET',
  path: '/api/quotation-questions/answers/:id',
  summary: "A quote's answers to the intake questions",
  access: 'quotes',
  input: ById,
  output: array(IntakeAnswer),
});

export const saveAnswers = endpoint({
  method: 'POST',
  path: '/api/quotation-questions/answers',
  summary: 'Answers intake questions. An answer to a question that is no longer asked is dropped',
  access: 'quotes',
  input: object({ quotation_id: Id, ...basedOn, answers: GivenAnswers }),
  output: Quote,
});

export const refreshQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/refresh',
  summary: "Takes over today's prices, which clears the notices. An expired quote becomes a concept",
  access: 'quotes',
  input: object({ id: Id, ...basedOn }),
  output: Quote,
});

export const askQuotePrice = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/price-request',
  summary: 'Asks the sales desk for the prices that are on request. Asking twice for the same is once',
  access: 'quotes',
  input: ById,
  output: Quote,
});

export const decideQuotePrice = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/price-decision',
  summary: "Accepts or declines the sales desk's prices",
  access: 'quotes',
  input: Decision,
  output: Quote,
});

export const deleteQuote = endpoint({
  method: 'DELETE',
  path: '/api/quotation/:id',
  summary: 'Removes a concept. One that has been sent before is withdrawn instead: it stays, as rejected',
  access: 'quotes',
  input: ById,
  output: Success,
});

export const previewQuote = endpoint({
  method: 'GET',
  path: '/api/pdf-preview/:type/:orderId',
  summary: "Makes a quote's PDF, or finds the one that was sent",
  access: 'quotes',
  slow: true,
  input: object({ type: enums(['quotation', 'quote', 'offerte']), orderId: Id }),
  output: object({ public_path: string(), fingerprint: string() }),
});

export const sendQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/send-to-customer',
  summary: 'Freezes a complete quote and mails its PDF. One that is sent and still valid is mailed again',
  access: 'quotes',
  idempotent: true,
  slow: true,
  input: object({ id: Id, fingerprint: optional(text(64)), message: optional(text(MAX_COMMENT)) }),
  output: Outcome,
});

export const rejectQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/reject',
  summary: 'Marks a quote as rejected',
  access: 'quotes',
  input: object({ id: Id, reason: optional(text(500)) }),
  output: Outcome,
});

export const TimelineEntry = object({
  id: integer(),
  action: string(),
  text: string(),
  /** Empty when the customer or the server did it. */
  author: string(),
  pdf_path: nullable(string()),
  created_at: string(),
});
export type TimelineEntry = Infer<typeof TimelineEntry>;

export const getTimeline = endpoint({
  method: 'GET',
  path: '/api/quotation/:id/timeline',
  summary: 'What happened to a quote, newest first',
  access: 'quotes',
  input: ById,
  output: array(TimelineEntry),
});
