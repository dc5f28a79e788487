import type { Case } from '../../pricing/catalogue.ts';
import { formatEuro } from '../../pricing/money.ts';
import { type Cause, quoted } from '../../text/cause.ts';
import { formatNumber } from '../../text/numbers.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });

/** As a sheet of cases has them. */
export const NO_AMOUNT = { unmakeable: 'niet leverbaar', on_request: 'op aanvraag' };

export const priceInWords = (price: Case['price']): string =>
  typeof price === 'number' ? formatEuro(price) : NO_AMOUNT[price];

export const CASE = {
  differs(expected: Case['price'], found: Case['price'], reason?: string): Cause {
    const [book, ours] = [expected, found].map((price) => priceInWords(price).replace(/\s/, ' '));
    const why = reason ? ` (${reason})` : '';
    return cause(
      `the case says ${book}, and the catalogue gives ${ours}${why}`,
      `De controleprijs is ${book}, maar er komt ${ours} uit${why}.`,
    );
  },
  beyond: (size: number, limit: number): string => `${size > limit ? 'ten hoogste' : 'ten minste'} ${limit}`,
  unknownProduct: (name: string): Cause =>
    cause(`unknown product ${quoted(name)}`, `Het product ${quoted(name)} bestaat niet.`),
  faultyProduct: cause('the product has errors', 'Het product heeft nog fouten.'),
  unknownStep: (code: string): Cause => cause(`unknown step ${quoted(code)}`, `De stap ${quoted(code)} bestaat niet.`),
  unknownOption: (step: string, answer: string): Cause =>
    cause(`the step ${quoted(step)} has no option ${quoted(answer)}`, `${quoted(answer)} is geen keuze voor ${step}.`),
  unreadable: (step: string, answer: string, why: string): Cause =>
    cause(`${quoted(answer)} is no answer to ${quoted(step)}: ${why}`, `${step}=${answer.slice(0, 60)}: ${why}`),
  answeredTwice: (code: string): Cause =>
    cause(`the step ${quoted(code)} is answered twice`, `De stap ${quoted(code)} staat er twee keer in.`),
  unanswered: (code: string): Cause =>
    cause(
      `the step ${quoted(code)} has no answer and no pre-selection`,
      `De stap ${quoted(code)} heeft geen antwoord en geen voorkeuze.`,
    ),
  noPair: (text: string): Cause =>
    cause(
      `${quoted(text)} is no answer; write them as breedte=1200 hoogte=1400`,
      `${quoted(text)} is geen antwoord. Schrijf ze als breedte=1200 hoogte=1400.`,
    ),
  noPrice: (cell: unknown): Cause =>
    cause(
      `${quoted(cell)} is no price; use an amount above 0, 'niet leverbaar' or 'op aanvraag'`,
      `${quoted(cell)} is geen prijs. Gebruik een bedrag boven 0, 'niet leverbaar' of 'op aanvraag'.`,
    ),
  otherPrice: (row: number): Cause =>
    cause(`row ${row} gives the same product another price`, `Rij ${row} geeft hetzelfde product een andere prijs.`),
  tooMany: (most: number): Cause =>
    cause(
      `a catalogue has at most ${most} cases`,
      `Een catalogus heeft ten hoogste ${formatNumber(most)} controleprijzen.`,
    ),
  twoFiles: cause('there is a cases.csv too; keep one', 'Er is ook een cases.csv. Houd er één over.'),
};
