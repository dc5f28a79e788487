import { array, type Infer, integer, nullable, object, optional, record, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Flag, requiredText, VatPercent, whole } from '../fields.ts';
import { MAX_MARKUP_BASIS_POINTS } from '../limits.ts';
import { AnswersShape } from '../line.ts';
import { ShopKey } from '../shops/embed.ts';

export const PriceQuestion = object({
  product: requiredText(100),
  /** What is left open takes its usual answer. */
  answers: AnswersShape,
  /** The choice whose options are to be compared. */
  step: optional(requiredText(100)),
});
export type PriceQuestion = Infer<typeof PriceQuestion>;

/** Amounts are per piece, and null on request. Empty while a size is missing, and where prices are hidden. */
export const Explanation = object({
  /** Absent when there is nothing to explain. */
  cents: optional(nullable(integer())),
  /** They add up to `cents`. */
  lines: array(object({ label: string(), cents: nullable(integer()) })),
  /** By option: the price with it and all that it forces, and in Dutch how that differs from `cents`. */
  options: record(string(), object({ cents: nullable(integer()), text: string() })),
});
export type Explanation = Infer<typeof Explanation>;

export const explainPrice = endpoint({
  method: 'POST',
  path: '/api/lines/explain',
  summary: "A configuration's purchase price in lines, and what each option of a step does to it",
  access: 'ordering',
  input: object({
    ...PriceQuestion.schema,
    /** Gives consumer prices instead. */
    consumer: optional(Flag),
    /** The consumer's VAT rate, where it is not the company's. */
    chosen_vat_percent: optional(nullable(VatPercent)),
    /** In place of the company's own, to try one out. */
    markup_basis_points: optional(whole(0, MAX_MARKUP_BASIS_POINTS)),
  }),
  output: Explanation,
});

export const explainShopPrice = endpoint({
  method: 'POST',
  path: '/api/embed/:shop/explain',
  summary: "A configuration's consumer price in lines, and what each option of a step does to it",
  access: 'open',
  input: object({ shop: ShopKey, ...PriceQuestion.schema }),
  output: Explanation,
});

export const explainKioskPrice = endpoint({
  method: 'POST',
  path: '/api/kiosk/explain',
  summary: "A configuration's consumer price in lines, and what each option of a step does to it",
  access: 'kiosk',
  inKiosk: true,
  input: PriceQuestion,
  output: Explanation,
});
