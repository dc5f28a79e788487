import { fold } from './fold.ts';

export const COUNTRIES = { NL: 'Nederland', BE: 'België', DE: 'Duitsland' } as const;
export type CountryCode = keyof typeof COUNTRIES;

export const POSTCODE_ERROR = 'Vul een geldige postcode in.';

const CODES = Object.keys(COUNTRIES) as CountryCode[];
const POSTCODES: Record<CountryCode, RegExp> = {
  NL: /^(?:NL)?([1-9]\d{3})([A-Z]{2})$/,
  BE: /^(?:BE?)?([1-9]\d{3})$/,
  DE: /^(?:DE?)?(\d{5})$/,
};

/** A country's code or Dutch name, in any case. */
export function readCountry(typed: string): CountryCode | null {
  return CODES.find((code) => [code, COUNTRIES[code]].some((name) => fold(name) === fold(typed))) ?? null;
}

/** A postcode as people type it (`3811ab`, `B-2000`) in its usual form; null if it is none, or not of that country. */
export function readPostcode(typed: string, country?: CountryCode | null): string | null {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s.\p{Pd}\p{Cf}]/gu, '');
  const matches = (country ? [country] : CODES).map((code) => POSTCODES[code].exec(bare));
  return matches.find(Boolean)?.slice(1).join(' ') ?? null;
}

type Parts = Record<'street_name' | 'house_number' | 'postcode' | 'place' | 'country', string>;

/** As on an envelope. The country is named only when it is not the Netherlands. */
export function addressLines({ street_name, house_number, postcode, place, country }: Parts): string[] {
  const code = readCountry(country);
  const abroad = code === 'NL' ? '' : code ? COUNTRIES[code] : country;
  return [`${street_name} ${house_number}`.trim(), `${postcode} ${place}`.trim(), abroad].filter(Boolean);
}
