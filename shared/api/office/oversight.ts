import { array, boolean, enums, type Infer, integer, nullable, object, optional, string, tuple } from 'superstruct';
import { AUDIT_ACTIONS, AUDIT_SUBJECTS } from '../../audit/actions.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Id, list, listQuery, Nothing, paged, periodQuery, Success, whole } from '../fields.ts';
import { OrderRow } from '../orders/orders.ts';
import { DeskRequestRow } from '../requests/requests.ts';

export const Workload = object({
  /** Of the orders that are not yet delivered, in the order of their life. */
  counts: array(object({ status: string(), count: integer() })),
  /** Those that have waited longest. */
  new_orders: array(OrderRow),
  price_requests: object({ count: integer(), oldest: array(DeskRequestRow) }),
  /** False without a mail server, outside the demo. */
  sends_mail: boolean(),
});
export type Workload = Infer<typeof Workload>;

export const getWorkload = endpoint({
  method: 'GET',
  path: '/api/admin/workload',
  summary: 'The orders that wait for the manufacturer',
  access: 'admin',
  input: Nothing,
  output: Workload,
});

/** Amounts are purchase prices without VAT. */
export const Turnover = object({
  /** `month` is `YYYY-MM`, on the Dutch clock. */
  months: array(object({ month: string(), orders: integer(), cents: integer(), year_before_cents: integer() })),
  /** Largest first. */
  products: array(object({ title: string(), cents: integer() })),
  /** From this year back to that of the first order. */
  years: array(integer()),
});
export type Turnover = Infer<typeof Turnover>;

export const getTurnover = endpoint({
  method: 'GET',
  path: '/api/admin/turnover',
  summary: 'What was ordered, by month and by product: in a year, or else in the last twelve months',
  access: 'admin',
  input: object({ year: optional(whole(1901, 2099)) }),
  output: Turnover,
});

export const FailedMail = object({
  id: integer(),
  to: string(),
  subject: string(),
  /** In the mail server's words. */
  error: string(),
  created_at: string(),
  /** The page of the back office where its address is corrected. */
  href: nullable(string()),
  /** Null once Lamel has given up. */
  next_attempt_at: nullable(string()),
});
export type FailedMail = Infer<typeof FailedMail>;

export const listFailedMails = endpoint({
  method: 'GET',
  path: '/api/admin/failed-mails',
  summary: 'The mails whose last attempt failed',
  access: 'admin',
  input: object(listQuery),
  output: paged(FailedMail),
});

export const retryMails = endpoint({
  method: 'POST',
  path: '/api/admin/failed-mails/retry',
  summary: 'Tries these failed mails again now, or without `ids` all of them',
  access: 'admin',
  input: object({ ids: optional(list(Id, 100)) }),
  output: object({ count: integer() }),
});

export const dismissMail = endpoint({
  method: 'DELETE',
  path: '/api/admin/failed-mails/:id',
  summary: 'Gives up on a failed mail',
  access: 'admin',
  input: ById,
  output: Success,
});

export const AuditEntry = object({
  id: integer(),
  created_at: string(),
  action: string(),
  /** What it was done to. `href` is its page in the back office. */
  subject: nullable(object({ name: string(), href: nullable(string()) })),
  dealer_name: nullable(string()),
  /** Null for a visitor, a customer, the command line or the server itself. */
  user_name: nullable(string()),
  impersonator_name: nullable(string()),
  /** Labels and values, in Dutch. */
  facts: array(tuple([string(), string()])),
});
export type AuditEntry = Infer<typeof AuditEntry>;

export const listAudit = endpoint({
  method: 'GET',
  path: '/api/admin/audit',
  summary: 'The audit log; a search finds a user, a dealer, or the number of an order or quote',
  access: 'admin',
  input: object({
    ...listQuery,
    ...periodQuery,
    /** One action, or the part before the dot for all of a subject's. */
    action: optional(enums([...Object.keys(AUDIT_SUBJECTS), ...Object.keys(AUDIT_ACTIONS)])),
    company_id: optional(Id),
  }),
  output: paged(AuditEntry),
});
