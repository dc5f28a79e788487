import { coerce, defaulted, type Infer, object, refine, string } from 'superstruct';
import { COUNTRIES, POSTCODE_ERROR, readCountry, readPostcode } from '../text/address.ts';
import { requiredText } from './fields.ts';

/** A code of `COUNTRIES`, also when it is given by name; NL when it is left out. */
export const Country = defaulted(
  coerce(
    refine(string(), 'field', (code) => Object.hasOwn(COUNTRIES, code) || 'Kies Nederland, België of Duitsland.'),
    string(),
    (typed) => readCountry(typed) ?? typed,
  ),
  'NL',
);

/** Tidied, and held against the `country` beside it when there is one. */
const Postcode = coerce(
  refine(string(), 'field', (typed, { branch }) => {
    const country = readCountry(String(branch.at(-2)?.country ?? ''));
    return readPostcode(typed, country) !== null || POSTCODE_ERROR;
  }),
  string(),
  (typed) => readPostcode(typed) ?? typed,
);

export const Address = object({
  street_name: requiredText(100),
  house_number: requiredText(20),
  postcode: Postcode,
  place: requiredText(100),
  country: Country,
});
export type Address = Infer<typeof Address>;
