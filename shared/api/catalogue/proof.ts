import { array, boolean, enums, type Infer, integer, nullable, number, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Flag, Id, list, listQuery, opaque, paged, Quantity, requiredText, whole } from '../fields.ts';
import { AnswersShape } from '../line.ts';
import { CaseRow, ListedPrice } from './cases.ts';
import { admin, Name, ROOT, Seen } from './common.ts';
import { raisePrices } from './draft.ts';
import { Finding } from './versions.ts';

const Place = opaque<(string | number)[]>();

export const AmountRow = object({
  place: string(),
  /** In words; null where there is none. */
  before: nullable(string()),
  after: nullable(string()),
  /** The formula, where those two are numbers in it. */
  within: optional(string()),
  /** 0.05 is 5% up. */
  share: nullable(number()),
  /** It is out of line with the other changes. */
  odd: boolean(),
  /** What the planned version makes of it on its day, where that is something else. */
  later: optional(string()),
});
export type AmountRow = Infer<typeof AmountRow>;

/** `rows` are the most notable of `count`. */
const ItemAmounts = object({ item: string(), count: integer(), rows: array(AmountRow), used_by: array(string()) });
export type ItemAmounts = Infer<typeof ItemAmounts>;

const Priced = object({
  price: ListedPrice,
  reason: nullable(string()),
  lines: array(object({ label: string(), cents: integer() })),
});

/** One product in the live version and in the new one. */
const Sample = object({
  product: string(),
  title: string(),
  sizes: string(),
  summary: array(object({ title: string(), value: string() })),
  /** The order or the price rule that it stands for. */
  origin: string(),
  ordered: boolean(),
  before: Priced,
  after: Priced,
  /** On one VAT basis. */
  share: nullable(number()),
  odd: boolean(),
});
export type Sample = Infer<typeof Sample>;

/** The `product` of the effect on whole orders' charges. No slug has a colon. */
export const ON_CHARGES = ':charges';

const ProductEffect = object({
  product: string(),
  title: string(),
  tried: integer(),
  changed: integer(),
  /** No longer makeable. */
  lost: integer(),
  /** The lowest and the highest share. */
  range: nullable(array(number())),
});
export type ProductEffect = Infer<typeof ProductEffect>;

/** Changes that may not be meant. Publishing takes its `id` in `confirmed`. */
export const Doubt = object({
  id: string(),
  title: string(),
  lines: array(object({ text: string(), item: nullable(string()), path: Place })),
});
export type Doubt = Infer<typeof Doubt>;

const Review = object({
  /** The errors, and the warnings that the live version has too. A new warning is a doubt. */
  findings: array(Finding),
  /** Every makeable product has exactly one base price. */
  base_proven: boolean(),
  /** Of the products without errors. `rows` are the first that fail. */
  cases: object({ count: integer(), failed: integer(), rows: array(CaseRow) }),
  doubts: array(Doubt),
  amounts: array(ItemAmounts),
  /** How many ordered lines were looked at. */
  ordered: integer(),
  /** Only of the products that the changes reach. */
  effects: array(ProductEffect),
  /** The most notable ones, outliers first. */
  samples: array(Sample),
});
export type Review = Infer<typeof Review>;

export const reviewDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/review`,
  summary: 'What publishing these changes does. Ask again while `review` is null',
  slow: true,
  input: object({ items: Seen }),
  output: object({ done: integer(), total: integer(), review: nullable(Review) }),
});

export const listChangedAmounts = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/amounts`,
  summary: 'Old and new of every amount that the draft, or else a version, changes in one item',
  slow: true,
  input: object({ ...listQuery, item: requiredText(120), version: optional(Id) }),
  output: paged(AmountRow),
});

export const previewRaise = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/raise/preview`,
  summary: 'What a raise would change, and what it would leave',
  slow: true,
  input: raisePrices.input,
  output: object({ count: integer(), examples: array(AmountRow), notes: array(string()) }),
});

export const MAX_TRIAL_LINES = 50;

const trialAmounts = {
  /** Per piece for a line. Null while it has no price. */
  list_cents: nullable(integer()),
  vat_included: boolean(),
  purchase_cents: nullable(integer()),
  consumer_cents: nullable(integer()),
  status: enums(['priced', 'on_request', 'unavailable']),
  reason: string(),
};

const TrialOrder = object({
  lines: array(object({ title: string(), sizes: string(), ...trialAmounts })),
  charges: array(object({ label: string(), net: boolean(), dealer_only: boolean(), ...trialAmounts })),
  /** Without VAT, and including it. Null while anything has no price. */
  purchase_cents: nullable(integer()),
  consumer_cents: nullable(integer()),
});
export type TrialOrder = Infer<typeof TrialOrder>;

export const priceTrialOrder = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/trial`,
  summary: 'Prices an order by the draft, with its charges. Nothing is stored',
  slow: true,
  input: object({
    lines: list(object({ product: Name, answers: AnswersShape, quantity: Quantity }), MAX_TRIAL_LINES),
    discount_basis_points: whole(0, 9999),
    delivered: Flag,
  }),
  output: TrialOrder,
});
