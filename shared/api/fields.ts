import {
  array,
  boolean,
  coerce,
  define,
  enums,
  integer,
  literal,
  nullable,
  number,
  object,
  optional,
  refine,
  Struct,
  string,
  union,
  unknown,
} from 'superstruct';
import { MAX_VAT_PERCENT, WRONG_VAT_PERCENT } from '../pricing/vat.ts';
import { cleanEmail, cleanText } from '../text/clean.ts';
import { isPrintable, LATIN_LETTERS } from '../text/script.ts';
import { INVALID_TIME, isTime, tidyTime } from '../text/times.ts';
import { MAX_QUANTITY, quantityError } from './limits.ts';

/** A field's own check: `true`, or the Dutch message that stands at the field. */
type Check<T> = (value: T) => true | string;

/** By coercer: `optional` and `nullable` copy a struct, and the copy keeps that. */
const schemaHints = new WeakMap<object, Record<string, unknown>>();

/** JSON Schema keywords that a refinement cannot tell by itself, for the OpenAPI document. */
export const hintsOf = (shape: { coercer: object }): Record<string, unknown> => schemaHints.get(shape.coercer) ?? {};

function hinted<S extends { coercer: object }>(shape: S, hints: Record<string, unknown>): S {
  schemaHints.set(shape.coercer, hints);
  return shape;
}

/** Reads cleaned text. Superstruct's own `coerce` builds an error, stack and all, for every value that is no text. */
export function fromText<T>(shape: Struct<T, null>, read: (value: string) => unknown = String): Struct<T, null> {
  return new Struct({ ...shape, coercer: (value) => (typeof value === 'string' ? read(cleanText(value)) : value) });
}

/** Skips the item-by-item check of a collection for which `needless` holds. That check costs microseconds an item. */
export function shortcut<T, S>(shape: Struct<T, S>, needless: (value: unknown) => boolean): Struct<T, S> {
  return new Struct({
    ...shape,
    entries: (value, context) => (needless(value) ? [] : shape.entries(value, context)),
  });
}

export const isNumberOrText = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);
export const NumberOrText = hinted(define<number | string>('numberOrText', isNumberOrText), {
  type: ['number', 'string'],
});

export const REQUIRED = 'Dit veld is verplicht.';

/** Text as people type or paste it; see `cleanText`. */
export function text(max: number, check?: Check<string>): Struct<string, null> {
  const checked = refine(string(), 'field', (value) =>
    value.length > max ? `Gebruik ten hoogste ${max} tekens.` : (check?.(value) ?? true),
  );
  return hinted(fromText(checked), { maxLength: max });
}

export function requiredText(max: number, message = REQUIRED): Struct<string, null> {
  return text(max, (value) => value !== '' || message);
}

/** For what stands on a signed PDF. */
export function printed(shape: Struct<string, null>): Struct<string, null> {
  return refine(shape, 'field', (value) => isPrintable(value) || LATIN_LETTERS);
}

/** A union whose members the OpenAPI document can list. */
export const oneOf = ((members: Parameters<typeof union>[0]) => hinted(union(members), { members })) as typeof union;

/** A whole number, also when a query or a form sends it as text. */
export function whole(min: number, max: number, check?: Check<number>): Struct<number, null> {
  const range = `Vul a.u.b. een getal in tussen ${min} en ${max}`;
  const checked = refine(integer(), 'field', check ?? ((value) => (value >= min && value <= max) || range));
  const read = (value: string): number | string => (/^-?\d{1,15}$/.test(value) ? Number(value) : value);
  return hinted(fromText(checked, read), { minimum: min, maximum: max });
}

export function list<T>(item: Struct<T, unknown>, max: number): Struct<T[], Struct<T, unknown>> {
  const checked = refine(array(item), 'field', (items) => items.length <= max || `Ten hoogste ${max} regels.`);
  return shortcut(hinted(checked, { maxItems: max }), (items) => Array.isArray(items) && items.length > max);
}

/** Also as JSON text. */
export function fromJsonText<T, S>(shape: Struct<T, S>): Struct<T, S> {
  const read = coerce(shape, string(), (value) => {
    try {
      return JSON.parse(value);
    } catch {
      return value;
    }
  });
  return hinted(read, schemaHints.get(shape) ?? {});
}

export const Id = whole(1, 2 ** 31 - 1);
export const Quantity = whole(1, MAX_QUANTITY, (value) => quantityError(value) ?? true);
export const Cents = whole(0, 10_000_000_000);
export const VatPercent = whole(
  0,
  MAX_VAT_PERCENT,
  (value) => (value >= 0 && value <= MAX_VAT_PERCENT) || WRONG_VAT_PERCENT,
);
/** A total that the user saw. Null says that they saw none, since something was on request. */
export const ExpectedTotal = optional(nullable(whole(-1e15 + 1, 1e15 - 1)));
/** Also as `toFixed(2)` writes it. */
export const Euros = fromText(
  refine(number(), 'field', (value) => (value >= 0 && value < 1e12) || 'Vul een geldig bedrag in.'),
  (value) => (/^\d+(\.\d\d?)?$/.test(value) ? Number(value) : value),
);

/** A boolean, also as a query or a form sends it. */
export const Flag = coerce(boolean(), union([enums(['true', 'false', '1', '0']), enums([1, 0])]), (value) =>
  ['true', '1'].includes(String(value)),
);

export const INVALID_EMAIL = 'Vul een geldig e-mailadres in';
export const isEmail = (value: string): boolean =>
  value.length <= 254 && /^[a-z0-9._%+'-]+@[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}$/i.test(value);
export const Email = fromText(
  refine(string(), 'field', (value) => isEmail(value) || INVALID_EMAIL),
  cleanEmail,
);

export const EmailOrBlank = fromText(
  refine(string(), 'field', (value) => value === '' || isEmail(value) || INVALID_EMAIL),
  cleanEmail,
);

/** Kept as typed, so `06-12 34 56 78 (na 17 uur)` passes. */
export const isPhone = (typed: string): boolean => typed.replace(/\D/g, '').length >= 8;
export const PhoneOrBlank = text(40, (typed) => typed === '' || isPhone(typed) || 'Vul een geldig telefoonnummer in.');

/** `YYYY-MM-DD`; a time behind it is dropped, and an empty field is null. */
export const Day = fromText(
  refine(string(), 'field', (value) => {
    const real = /^(19|20)\d\d-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value);
    return real || 'Vul een geldige datum in.';
  }),
  (value) => value.replace(/[ T]\d\d:\d\d.*$/, '') || null,
);
hinted(Day, { format: 'date' });

const time = (check: Check<string>): Struct<string, null> => fromText(text(20, check), tidyTime);
/** `HH:MM`, from a time as people type it. */
export const Time = time((value) => isTime(value) || INVALID_TIME);
export const TimeOrBlank = time((value) => value === '' || isTime(value) || INVALID_TIME);

/** A date and time with its zone, as in ISO 8601. A `+` that a URL has turned into a space is put back. */
export const Moment = fromText(
  refine(string(), 'field', (value) => {
    const shaped = /^(19|20)\d\d-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(value);
    return (
      (shaped && Day.is(value.slice(0, 10)) && Date.parse(value) > 0) || 'Vul een tijdstip in als 2030-01-31T09:00:00Z.'
    );
  }),
  (value) => value.replace(/ (?=\d\d:\d\d$)/, '+'),
);
hinted(Moment, { format: 'date-time' });

export const Upload = define<File>('file', (value) => value instanceof File);
/** The output of an endpoint that answers with a file or another raw response. */
export const Download = define<Blob>('download', () => true);

export const Nothing = object({});
export const ById = object({ id: Id });
export const Success = object({ status: literal('succes') });
export const SUCCESS = { status: 'succes' } as const;

/** A large document whose shape is checked where it is made, such as a catalogue's product. */
export function opaque<T>(): Struct<T, null> {
  return unknown() as Struct<T, null>;
}

const Direction = optional(enums(['asc', 'desc']));

/** The query of every list. Spread it into the endpoint's input; `portal/server/core/db/list.ts` reads it. */
export const listQuery = {
  page: optional(whole(1, 1_000_000)),
  per_page: optional(whole(1, 100)),
  search: optional(text(200)),
  sort_by: optional(text(50)),
  sort: optional(text(50)),
  sort_order: Direction,
  sort_direction: Direction,
  direction: Direction,
};
export const ListQuery = object(listQuery);

/** Dutch calendar days, both included; `inPeriod` reads them. */
export const periodQuery = { date_from: optional(Day), date_to: optional(Day) };

export interface Page<T> {
  data: T[];
  current_page: number;
  last_page: number;
  per_page: number;
  total: number;
  from: number | null;
  to: number | null;
}

export function paged<T, S>(item: Struct<T, S>): Struct<Page<T>, unknown> {
  return object({
    data: array(item),
    current_page: integer(),
    last_page: integer(),
    per_page: integer(),
    total: integer(),
    from: nullable(integer()),
    to: nullable(integer()),
  }) as unknown as Struct<Page<T>, unknown>;
}

const sums = { subtotal_cents: integer(), vat_cents: integer(), total_cents: integer() };

/** The sums for each rate that occurs, the highest first. */
export const VatRates = array(object({ percent: integer(), ...sums }));

export const TotalsShape = object({
  ...sums,
  discount_cents: integer(),
  vat_rates: VatRates,
  /** Something has no price yet. There is no total then: the amounts are those of the rest. */
  on_request: optional(boolean()),
});
