import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  object,
  optional,
  pattern,
  record,
  string,
} from 'superstruct';
import type { Drawing } from '../drawing/types.ts';
import { asOne, editing } from './edits.ts';
import {
  Cents,
  isNumberOrText,
  list,
  NumberOrText,
  opaque,
  Quantity,
  requiredText,
  shortcut,
  text,
  VatPercent,
  whole,
} from './fields.ts';
import { MAX_PART_MM, MAX_REFERENCE, MAX_REMARK, MIN_PART_MM } from './limits.ts';
import { MOUNTINGS, type Mounting } from './mounting.ts';

/** A part's line has this as its `product`. */
export const PART = 'part';

/** Made by the client, so that a repeated call cannot add a line twice. */
export const LineId = pattern(string(), /^[\w.:-]{1,80}$/);
export const AnswersShape = asOne(
  shortcut(record(string(), NumberOrText), (answers) => Object.values(answers ?? {}).every(isNumberOrText)),
);
/** The steps whose answer was taken for a consumer. An adviser confirms them with an empty list. */
export const Assumed = optional(list(requiredText(100), 1000));
const MountingShape = enums(Object.keys(MOUNTINGS) as Mounting[]);

const changeable = {
  assumed: Assumed,
  reference: optional(text(MAX_REFERENCE)),
  remark: optional(text(MAX_REMARK)),
  mounting: optional(nullable(MountingShape)),
  /** The consumer's VAT rate for this line; null is the company's. */
  chosen_vat_percent: optional(nullable(VatPercent)),
  /** The unit price that the user saw. If the server's differs, it answers 409. */
  expected_cents: optional(nullable(Cents)),
};

/** What a client says of a line. The server works out the rest. */
export const LineDraft = object({
  id: LineId,
  product: requiredText(100),
  answers: optional(AnswersShape),
  part: optional(
    nullable(object({ code: requiredText(100), length_mm: optional(nullable(whole(MIN_PART_MM, MAX_PART_MM))) })),
  ),
  quantity: Quantity,
  ...changeable,
});
export type LineDraft = Infer<typeof LineDraft>;

/** Only the fields given change, so two tabs can change different fields of one line. */
export const LineChange = object({
  id: LineId,
  answers: optional(AnswersShape),
  quantity: optional(Quantity),
  ...changeable,
  ...editing,
});
export type LineChange = Infer<typeof LineChange>;

const unpriced = {
  id: string(),
  product: string(),
  title: string(),
  reference: string(),
  remark: string(),
  quantity: integer(),
  mounting: nullable(MountingShape),
  answers: AnswersShape,
  summary: array(object({ code: string(), title: string(), value: string() })),
  /** The steps that a consumer was not asked, until an adviser has confirmed or changed them. */
  assumed: optional(array(string())),
  part: nullable(object({ code: string(), unit: enums(['ST', 'MM']), length_mm: nullable(integer()) })),
  drawing: nullable(opaque<Drawing>()),
  catalogue_version: integer(),
  /** False once a newer catalogue no longer makes it. Its prices are then null. */
  makeable: boolean(),
  /** What a newer catalogue changed for this line, in Dutch. */
  notice: nullable(string()),
  /** The catalogue's warnings for these answers, if it has any. */
  advice: optional(array(string())),
  /** Working days, where the catalogue or the sales desk states them. */
  lead_days: optional(integer()),
};

/** A line as a fitter sees it. */
export const UnpricedLine = object(unpriced);
export type UnpricedLine = Infer<typeof UnpricedLine>;

/** A line as a consumer sees it: a unit price including VAT, or null where prices are hidden. */
export const ConsumerLine = object({
  ...unpriced,
  consumer_cents: nullable(integer()),
  /** The rate that this price includes. */
  consumer_vat_percent: integer(),
  /** It can be made, and its prices are null until the sales desk has given one. */
  on_request: optional(boolean()),
});
export type ConsumerLine = Infer<typeof ConsumerLine>;

/** The one shape of line in a cart, template, lead, quote and order. `purchase_cents` is per unit, without VAT. */
export const Line = object({
  ...ConsumerLine.schema,
  purchase_cents: nullable(integer()),
  /** The rate that the dealer pays on top of it. */
  purchase_vat_percent: integer(),
  /** Only where an adviser has set the consumer's rate, so that it does not follow the company's. */
  chosen_vat_percent: optional(nullable(integer())),
});
export type Line = Infer<typeof Line>;

export function forConsumer(line: Line): ConsumerLine {
  const { purchase_cents: _, purchase_vat_percent: __, chosen_vat_percent: ___, ...rest } = line;
  return rest;
}

export function withoutPrices(line: Line): UnpricedLine {
  const { consumer_cents: _, consumer_vat_percent: __, on_request: ___, ...rest } = forConsumer(line);
  return rest;
}
