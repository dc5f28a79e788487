import { array, boolean, enums, type Infer, integer, nullable, object, optional, record, string } from 'superstruct';
import { VatNumber } from '../company-numbers.ts';
import { asSet, editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import {
  ById,
  EmailOrBlank,
  Flag,
  Id,
  list,
  listQuery,
  PhoneOrBlank,
  paged,
  requiredText,
  text,
  VatPercent,
  whole,
} from '../fields.ts';
import { CompanyContact, personFields } from './account.ts';
import { Invitation } from './users.ts';

export const MAX_DISCOUNT = 9500;
export const WRONG_DISCOUNT = `Vul een korting in van 0 tot en met ${MAX_DISCOUNT / 100}%.`;

/** In basis points. */
const Discount = whole(0, MAX_DISCOUNT, (value) => (value >= 0 && value <= MAX_DISCOUNT) || WRONG_DISCOUNT);

/** The sales desk may not know the address yet, so only the name is needed. */
const contactFields = {
  name: requiredText(200),
  customer_number: optional(text(50)),
  street_name: optional(text(100)),
  house_number: optional(text(20)),
  postcode: optional(text(20)),
  place: optional(text(100)),
  country: optional(text(40)),
  phone_number: optional(PhoneOrBlank),
  email: optional(EmailOrBlank),
};

export const DealerRow = object({
  id: integer(),
  name: string(),
  customer_number: string(),
  place: string(),
  discount_basis_points: integer(),
  users: integer(),
  last_order_at: nullable(string()),
  active: boolean(),
});
export type DealerRow = Infer<typeof DealerRow>;

export const Dealer = object({
  ...CompanyContact.schema,
  id: integer(),
  customer_number: string(),
  discount_basis_points: integer(),
  product_discounts: record(string(), integer()),
  vat_number: string(),
  /** Its orders bear 0% VAT. */
  reverse_charge: boolean(),
  /** What its website, kiosk and quotes include. */
  consumer_vat_percent: integer(),
  /** The manufacturer's own, which an order with reverse charge must state too. */
  seller_vat_number: string(),
  leads_enabled: boolean(),
  quotes_enabled: boolean(),
  active: boolean(),
  created_at: string(),
  /** What can have a discount of its own: the live products, and `part`. */
  products: array(object({ slug: string(), title: string() })),
  /** Every fitter, and whether this dealer can choose them. */
  partners: array(object({ id: integer(), name: string(), email: string(), chosen: boolean() })),
});
export type Dealer = Infer<typeof Dealer>;

export const listDealers = endpoint({
  method: 'GET',
  path: '/api/admin/dealers',
  summary: 'The dealers; sorts by name, customer_number, place, discount, last_order_at or created_at',
  access: 'admin',
  input: object({ ...listQuery, status: optional(enums(['active', 'inactive'])) }),
  output: paged(DealerRow),
});

export const listDealerNames = endpoint({
  method: 'GET',
  path: '/api/admin/dealers/names',
  summary: 'Every dealer by name, for a select',
  access: 'admin',
  input: object({}),
  output: array(object({ id: integer(), name: string(), place: string() })),
});

export const getDealer = endpoint({
  method: 'GET',
  path: '/api/admin/dealers/:id',
  summary: 'A dealer with its terms',
  access: 'admin',
  input: ById,
  output: Dealer,
});

export const createDealer = endpoint({
  method: 'POST',
  path: '/api/admin/dealers',
  summary: 'Adds a dealer, and invites its first user by mail',
  access: 'admin',
  idempotent: true,
  input: object({
    ...contactFields,
    discount_basis_points: Discount,
    user: optional(object({ ...personFields, roles: optional(list(requiredText(50), 10)) })),
  }),
  output: object({ id: integer(), invitation: nullable(Invitation) }),
});

export const updateDealer = endpoint({
  method: 'PATCH',
  path: '/api/admin/dealers/:id',
  summary: "Changes the given fields of a dealer. Deactivating ends its users' logins",
  access: 'admin',
  input: object({
    ...contactFields,
    id: Id,
    name: optional(contactFields.name),
    discount_basis_points: optional(Discount),
    product_discounts: optional(record(requiredText(100), Discount)),
    vat_number: optional(VatNumber),
    /** It needs a foreign `vat_number`. */
    reverse_charge: optional(Flag),
    consumer_vat_percent: optional(VatPercent),
    partner_ids: optional(asSet(list(Id, 1000))),
    leads_enabled: optional(Flag),
    quotes_enabled: optional(Flag),
    active: optional(Flag),
    ...editing,
  }),
  output: Dealer,
});
