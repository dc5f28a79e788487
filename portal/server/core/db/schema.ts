import type { Generated, Kysely } from 'kysely';
import type { Address } from '../../../../shared/api/address.ts';
import type { Charge } from '../../../../shared/api/charge.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { DeliveryMethod, Progress } from '../../../../shared/api/orders/orders.ts';
import type { PriceLine } from '../../../../shared/api/orders/price-line.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import type { Bit, Json } from './values.ts';

export interface CompanyTable {
  id: Generated<number>;
  name: string;
  street_name: Generated<string>;
  house_number: Generated<string>;
  postcode: Generated<string>;
  place: Generated<string>;
  country: Generated<string>;
  phone_number: Generated<string>;
  email: Generated<string>;
  kvk_number: Generated<string>;
  vat_number: Generated<string>;
  logo_path: string | null;
  discount_basis_points: Generated<number>;
  /** By product slug, or `part`; each replaces the company's discount. */
  product_discounts: Generated<Json<Record<string, number>>>;
  markup_basis_points: Generated<number>;
  reverse_charge: Generated<Bit>;
  consumer_vat_percent: Generated<number>;
  leads_enabled: Generated<Bit>;
  quotes_enabled: Generated<Bit>;
  active: Generated<Bit>;
  search: string;
  created_at: string;
}

export interface UserTable {
  id: Generated<number>;
  company_id: number | null;
  /** In lower case. */
  email: string;
  /** Null until an invitation is taken up. */
  password_hash: string | null;
  first_name: string;
  last_name: string;
  phone_number: Generated<string>;
  roles: Json<string[]>;
  active: Generated<Bit>;
  email_verified_at: string | null;
  search: string;
  created_at: string;
}

export interface SessionTable {
  /** The SHA-256 of the cookie. */
  id: string;
  user_id: number;
  impersonator_id: number | null;
  /** Only an `active` session is a login. */
  stage: 'active' | 'two_factor' | 'two_factor_setup';
  kiosk: Generated<Bit>;
  remember: Bit;
  created_at: string;
  expires_at: string;
}

export interface ShopTable {
  /** Public: it stands in the website's HTML. */
  key: string;
  company_id: number;
  /** Such as `https://*.example.nl`; `loopback` stands for any origin on the visitor's own machine. */
  origins: Json<string[]>;
  /** Null offers every product. */
  products: Json<string[]> | null;
  accent: string | null;
  show_prices: Generated<Bit>;
  created_at: string;
}

export interface OrderTable {
  id: Generated<number>;
  number: string;
  company_id: number;
  user_id: number | null;
  status: string;
  status_isp: string | null;
  order_id_isp: string | null;
  delivery_date_isp: string | null;
  delivery_condition: string | null;
  invoice_number: string | null;
  /** The company's name when the order was placed; null for one that was imported. */
  placed_by_name: string | null;
  customer_name: string;
  comment: string;
  /** `customer_name` folded, so that 'de Vries' does not sort after 'Zwart'. */
  customer_sort: Generated<string>;
  preferred_delivery_date: string | null;
  delivery_method: Generated<DeliveryMethod>;
  delivery_address: Json<Address> | null;
  imported: Generated<Bit>;
  /** Lines and charges without VAT; kept for sorting and sums. */
  subtotal_cents: number;
  /** As it was when the order was placed. Each of its lines and charges has this rate. */
  vat_percent: number;
  /** Only with reverse charge. */
  dealer_vat_number: string | null;
  /** A line or a charge has no price yet, and is missing from `subtotal_cents`. */
  on_request: Generated<Bit>;
  /** It has never had all its prices, so no other system has heard of it. */
  withheld: Generated<Bit>;
  /** The longest of its lines, and the day that this gave when it became 'Nieuw'. */
  lead_days: number | null;
  earliest_delivery_date: string | null;
  approved_at: string | null;
  /** How often the sales desk has changed it. */
  revision: Generated<number>;
  /** Null until the workshop has scanned a piece. */
  progress: Json<Progress> | null;
  search: string;
  created_at: string;
}

export interface OutboxTable {
  id: Generated<number>;
  kind: string;
  /** Says what it is once the payload is gone: a mail's recipient and subject. */
  label: string;
  payload: Json<unknown> | null;
  status: 'pending' | 'done' | 'failed';
  attempts: Generated<number>;
  /** When to try next; a worker claims a row by moving it forward. */
  due_at: string;
  last_error: string | null;
  /** Of a mail that has an origin. */
  company_id: number | null;
  path: string | null;
  created_at: string;
}

export interface AuditTable {
  id: Generated<number>;
  /** Such as `order.placed`; the part before the dot says what `subject_id` is. */
  action: string;
  subject_id: number | null;
  company_id: number | null;
  user_id: number | null;
  impersonator_id: number | null;
  details: Json<Record<string, unknown>>;
  created_at: string;
}

export interface FileTable {
  path: string;
  /** Picks the rule that says who may fetch it. */
  kind: string;
  /** The record that it belongs to, as its kind understands it. */
  owner_id: number | null;
  company_id: number | null;
  name: string;
  mime: string;
  size: number;
  created_at: string;
}

/** The core tables. An area adds its own by declaration merging, in its `tables.ts`. */
export interface Tables {
  companies: CompanyTable;
  users: UserTable;
  sessions: SessionTable;
  /** Which fitters a dealer can choose from. */
  assembly_partners: { company_id: number; user_id: number };
  shops: ShopTable;
  settings: { key: string; value: string };
  notifications: {
    id: Generated<number>;
    /** Null for one that staff wrote: it is for every dealer, or for the users of `company_id`. */
    user_id: number | null;
    company_id: number | null;
    /** Safe HTML. */
    content: string;
    last_day: string | null;
    can_be_deleted: Generated<Bit>;
    created_at: string;
  };
  catalogue_versions: {
    id: Generated<number>;
    data: Json<Catalogue>;
    hash: string;
    note: string;
    user_id: number | null;
    live_at: string;
    created_at: string;
  };
  cart_lines: { user_id: number; id: string; position: number; line: Json<Line> };
  /** Ids that have left a cart for good, so that a repeated call cannot bring them back. */
  spent_line_ids: { user_id: number; id: string; fate: 'ordered' | 'merged' | 'removed'; created_at: string };
  configurator_drafts: { id: Generated<number>; user_id: number; data: string; updated_at: string };
  orders: OrderTable;
  /** Those of an import that has not ended. Nobody sees them. */
  unfinished_orders: { order_id: number; batch: string; created_at: string };
  order_lines: {
    order_id: number;
    position: number;
    product: string;
    total_cents: number;
    line: Json<Line>;
    price_lines: Json<PriceLine[]> | null;
  };
  order_charges: { order_id: number; position: number; total_cents: number; charge: Json<Charge> };
  outbox: OutboxTable;
  audit: AuditTable;
  files: FileTable;
  idempotency_keys: { id: string; request_hash: string; answer: Json<unknown> | null; created_at: string };
  throttles: { id: string; hits: number; resets_at: string };
  /** Facts about the installation itself, which staff never edit. */
  installation: { key: string; value: string };
  counters: { name: string; value: number };
}

export type Db = Kysely<Tables>;
