import type { Refusal } from './configuration.ts';
import { MAX_TEXT } from './limits.ts';

export const TEXTS = {
  range: (min: number, max: number): string => `Vul a.u.b. een getal in tussen ${min} en ${max}`,
  notWith: (titles: string[]): string =>
    titles.length
      ? `Niet mogelijk in combinatie met ${[titles.slice(0, -1).join(', '), titles.at(-1)].filter(Boolean).join(' en ')}`
      : 'Niet leverbaar',
  nothingLeft: (title: string): string => `Hiermee blijft er bij ‘${title}’ geen keuze over`,
  noCell: 'Niet leverbaar in deze maat',
  unknownOption: 'Deze keuze is niet (meer) leverbaar',
  unknownStep: 'Deze stap bestaat niet (meer)',
  notApplicable: 'Niet van toepassing bij deze keuzes',
  missing: (title: string): string => `${title} is nog niet ingevuld`,
  pickRal: 'Selecteer je gewenste RAL kleur',
  unknownRal: (code: string): string => `RAL ${code} bestaat niet`,
  takeStandard: (title: string): string => `Kies standaardkleur ${title}`,
  longText: `Gebruik ten hoogste ${MAX_TEXT} tekens`,
  wholeNumber: 'Vul een heel getal in',
  meant: (typed: string, millimetres: number): string => `Bedoel je ${typed}? Dat is ${millimetres} mm.`,
};

/** Apart, so that a bundle that reads no cells leaves them out. */
export const CELL_TEXTS = {
  ambiguous: (typed: string, title: string): string => `'${typed}' past bij meer dan één keuze voor ${title}`,
  noSuchOption: (typed: string, title: string): string => `'${typed}' is geen keuze voor ${title}`,
};

/** Apart, since only the server writes it. */
export const NO_COLOUR = 'Niet leverbaar in deze RAL-kleur';

/** A refusal in one sentence, for where its cause has no place of its own. */
export function refusalText({ reason, cause }: Refusal): string {
  return cause ? `${reason} (${cause})` : reason;
}
