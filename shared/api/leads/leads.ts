import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  number,
  object,
  optional,
  partial,
  string,
} from 'superstruct';
import { ConsumerCharge } from '../charge.ts';
import { Customer, CustomerChanges, CustomerFields } from '../customers/customers.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Download, Id, listQuery, paged, requiredText, Success, TotalsShape, text } from '../fields.ts';
import { ImpressionShape } from '../impression.ts';
import { MAX_COMMENT } from '../limits.ts';
import { ConsumerLine } from '../line.ts';
import { LeadReceipt } from './checkout.ts';

export const LEAD_STATUSES = ['Niet opgepakt', 'In behandeling', 'Offerte', 'Afgewezen'] as const;
export type LeadStatus = (typeof LEAD_STATUSES)[number];
const Status = enums(LEAD_STATUSES);

/** The ways in which a lead reaches a dealer who then enters it by hand. */
export const MANUAL_SOURCES = ['phone', 'email', 'whatsapp', 'visit'] as const;
const LEAD_SOURCES = ['website', 'kiosk', ...MANUAL_SOURCES] as const;
export type LeadSource = (typeof LEAD_SOURCES)[number];

/** What a lead picker holds when it is not a lead's id. */
export const NO_LEAD = 0;
export const LEAD_ELSEWHERE = -1;

const { postcode: _, country: __, ...sameNames } = CustomerFields.schema;

export const LeadRow = object({
  id: integer(),
  number: integer(),
  status: Status,
  source: enums(LEAD_SOURCES),
  customer_id: integer(),
  ...sameNames,
  zipcode: string(),
  country_code: string(),
  /** Such as `2 × Rolluik, Screen`. */
  product_names: string(),
  /** Including VAT, in euros. */
  total_price: number(),
  total_cents: integer(),
  /** Something has no price yet. There is no total then: the amount is that of the rest. */
  on_request: boolean(),
  /** Under `/storage/`. Null for a lead entered by hand, and for the moment that it takes to make. */
  pdf_path: nullable(string()),
  created_at: string(),
});
export type LeadRow = Infer<typeof LeadRow>;

const Related = object({ id: integer(), number: string(), status: string() });

export const Lead = object({
  ...LeadRow.schema,
  customer: Customer,
  origin: nullable(string()),
  comment: string(),
  note: string(),
  consent_at: nullable(string()),
  order_items: array(
    object({
      ...ConsumerLine.schema,
      /** Per unit, including VAT, in euros. */
      price: nullable(number()),
      product_specificities: array(object({ key: string(), value: string() })),
    }),
  ),
  /** `order_items` without their VAT rates, as JSON text. */
  products: string(),
  charges: array(ConsumerCharge),
  /** The photo that the visitor sent along. */
  impression: nullable(ImpressionShape),
  totals: TotalsShape,
  /** The newest of its quotes. */
  quotation_id: nullable(integer()),
  /** The ids of its quotes. */
  related_order_ids: array(integer()),
  quotes: array(Related),
  orders: array(Related),
});
export type Lead = Infer<typeof Lead>;

export const listLeads = endpoint({
  method: 'GET',
  path: '/api/leads',
  summary: "The company's leads; sorts by created_at, number, last_name, place, status or total_price",
  access: 'leads',
  input: object({ ...listQuery, status: optional(Status) }),
  output: paged(LeadRow),
});

export const getLead = endpoint({
  method: 'GET',
  path: '/api/leads/:id',
  summary: 'One lead with its customer and products, at the consumer prices of its day',
  access: 'leads',
  input: ById,
  output: Lead,
});

export const getLeadPdf = endpoint({
  method: 'GET',
  path: '/api/leads/:id/pdf',
  summary: "The PDF of the customer's request",
  access: 'leads',
  slow: true,
  input: ById,
  output: Download,
});

export const enterLead = endpoint({
  method: 'POST',
  path: '/api/leads',
  summary: 'Enters a lead by hand. It needs a last name, and a phone number or an e-mail address',
  access: 'leads',
  idempotent: true,
  input: object({
    ...CustomerChanges.schema,
    last_name: requiredText(100),
    source: optional(enums(MANUAL_SOURCES)),
    comment: optional(text(MAX_COMMENT)),
  }),
  output: LeadReceipt,
});

export const LeadChanges = object({
  id: Id,
  customer: optional(CustomerChanges),
  ...CustomerChanges.schema,
  zipcode: CustomerChanges.schema.postcode,
  country_code: CustomerChanges.schema.country,
  status: optional(Status),
  comment: optional(text(MAX_COMMENT)),
  note: optional(text(MAX_COMMENT)),
  ...editing,
});
export type LeadChanges = Infer<typeof LeadChanges>;

export const updateLead = endpoint({
  method: 'POST',
  path: '/api/leads/update',
  summary: 'Changes the given fields of a lead and its customer. They stand in the body itself, or under `lead`',
  access: 'leads',
  input: object({ ...partial(LeadChanges).schema, lead: optional(LeadChanges) }),
  output: Lead,
});

export const setLeadStatus = endpoint({
  method: 'PUT',
  path: '/api/leads/status',
  summary: "Sets a lead's status",
  access: 'leads',
  input: object({ id: Id, status: Status, ...editing }),
  output: Success,
});

export const assignLead = endpoint({
  method: 'POST',
  path: '/api/leads/assign',
  summary: 'Links a lead to an order',
  access: 'leads',
  input: object({ lead_id: Id, order_id: Id }),
  output: object({ status: literal('succes'), id: integer() }),
});
