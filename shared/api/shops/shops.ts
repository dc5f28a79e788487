import { array, boolean, coerce, type Infer, integer, nullable, object, partial, refine, string } from 'superstruct';
import { cleanText } from '../../text/clean.ts';
import { readOrigin } from '../../text/origin.ts';
import { asSet, editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { list, Nothing, requiredText, whole } from '../fields.ts';
import { MAX_MARKUP_BASIS_POINTS } from '../limits.ts';

export const MAX_ORIGINS = 50;

export const originError = (typed: string): string =>
  `‘${typed.slice(0, 100)}’ is geen adres van een website. Schrijf het als www.voorbeeld.nl of *.voorbeeld.nl.`;

const Origin = coerce(
  refine(string(), 'field', (typed) => readOrigin(typed) !== null || originError(typed)),
  string(),
  (typed) => readOrigin(typed) ?? typed,
);

/** `b40`, `#BB4400` and the like, as `#bb4400`. */
export function readColour(typed: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(cleanText(typed).toLowerCase())?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : null;
}

const Colour = coerce(
  refine(string(), 'field', (typed) => readColour(typed) !== null || 'Vul een kleurcode in, zoals #1d4ed8.'),
  string(),
  (typed) => readColour(typed) ?? typed,
);

export const ShopSettings = object({
  /** Public: it stands in the website's HTML. */
  key: string(),
  /** The address in the snippet. */
  server: string(),
  origins: array(string()),
  /** The company's, so it also holds for the kiosk and for quotes. */
  markup_basis_points: integer(),
  /** The sales desk sets it. */
  consumer_vat_percent: integer(),
  /** Slugs; null offers every product, also those yet to come. */
  products: nullable(array(string())),
  accent: nullable(string()),
  show_prices: boolean(),
  count_visits: boolean(),
});
export type ShopSettings = Infer<typeof ShopSettings>;

export const getShop = endpoint({
  method: 'GET',
  path: '/api/shop',
  summary: "The company's shop. It gets its key the first time",
  access: 'ordering',
  input: Nothing,
  output: ShopSettings,
});

export const changeShop = endpoint({
  method: 'PATCH',
  path: '/api/shop',
  summary: "Changes the given settings of the company's shop",
  access: 'ordering',
  input: partial(
    object({
      origins: asSet(list(Origin, MAX_ORIGINS)),
      markup_basis_points: whole(
        0,
        MAX_MARKUP_BASIS_POINTS,
        (value) =>
          (value >= 0 && value <= MAX_MARKUP_BASIS_POINTS) ||
          `Vul een opslag in van 0 tot ${MAX_MARKUP_BASIS_POINTS / 100}%.`,
      ),
      products: nullable(asSet(list(requiredText(100), 1000))),
      accent: nullable(Colour),
      show_prices: boolean(),
      count_visits: boolean(),
      ...editing,
    }),
  ),
  output: ShopSettings,
});
