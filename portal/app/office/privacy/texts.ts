import { MIN_SEARCH } from '../../../../shared/api/office/privacy.ts';

const records = (count: number): string => `${count} ${count === 1 ? 'dossier' : 'dossiers'}`;
const sales = (count: number): string => `${count} ${count === 1 ? 'getekende offerte' : 'getekende offertes'}`;

export const texts = {
  title: 'Persoonsgegevens',
  subtitle: 'Exporteer of wis de gegevens van een consument die daarom vraagt.',
  search: 'Naam, e-mail, telefoon of postcode',
  start: 'Zoek de consument',
  startText: `Typ ten minste ${MIN_SEARCH} tekens. Je zoekt in de leads, offertes, bestellingen en montageopdrachten van alle dealers.`,
  none: 'Niets gevonden',
  noneText: 'Probeer ook alleen de achternaam: een bestelling heeft geen e-mailadres.',
  more: 'Er is meer gevonden dan hier past. Maak de zoekopdracht preciezer.',
  found: (count: number): string => `${records(count)} gevonden`,
  choose: 'Kies wat bij deze persoon hoort. Naamgenoten staan er ook tussen.',
  all: 'Alles kiezen',
  record: 'Dossier',
  consumer: 'Consument',
  dealer: 'Dealer',
  fate: 'Bij wissen',
  goes: 'Wordt gewist',
  anonymised: 'Wordt anoniem',
  blocked: 'Kan nog niet',
  partly: 'Deels bewaard',
  retained: 'Al gewist',
  keptUntil: (day: string): string => `Naam, adres en getekende stukken blijven tot en met ${day}.`,
  chosen: (count: number): string => `${count} gekozen`,
  export: 'Exporteren',
  erase: 'Wissen',
  eraseTitle: 'Persoonsgegevens wissen?',
  eraseQuestion: (count: number, kept: number): string =>
    [
      `De persoonsgegevens in ${records(count)} worden gewist, ook voor de dealer. Dit is niet ongedaan te maken.`,
      kept > 0 && `Van ${sales(kept)} blijft bewaard wat de Belastingdienst vraagt; dat wordt later vanzelf gewist.`,
    ]
      .filter(Boolean)
      .join(' '),
  erased: 'De persoonsgegevens zijn gewist',
};
