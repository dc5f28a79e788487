import { formatDate } from '../../../shared/text/dates.ts';
import { counted } from '../../../shared/text/numbers.ts';

export const texts = {
  states: { live: 'Live', new: 'Nieuw', changed: 'Gewijzigd', removed: 'Verwijderd' },
  status: 'Status',
  waiting: (count: number): string =>
    `${counted(count, 'wijziging staat', 'wijzigingen staan')} in het concept. Dealers zien er nog niets van.`,
  planned: (moment: string): string =>
    `Op ${formatDate(moment)} gaat een geplande versie live. Die zie je hier nog niet.`,
  review: 'Bekijken en publiceren',
  toVersions: 'Naar versies',
  inDraft: 'In het concept gezet',
  remove: 'Verwijderen',
  removeNamed: (title: string): string => `${title} verwijderen`,
  removeText: 'Dit gaat pas in als je het concept publiceert. Geplaatste bestellingen blijven zoals ze zijn.',
  cancel: 'Annuleren',
  close: 'Sluiten',
  choose: 'Maak een keuze',
  required: 'Dit veld is verplicht.',
  download: 'Download als Excel',
  vat: {
    label: 'De prijzen zijn',
    included: 'Inclusief BTW',
    excluded: 'Exclusief BTW',
    required: 'Kies of de prijzen inclusief of exclusief BTW zijn.',
  },
  raise: {
    button: 'Prijzen verhogen',
    percent: 'Percentage',
    percentHint: 'Met een minteken verlaag je de prijzen.',
    rounding: 'Prijzen in tabellen afronden op',
    cents: 'Centen',
    euros: "Hele euro's",
    example: (before: string, after: string): string =>
      `${before} wordt ${after}. Je ziet elke nieuwe prijs voordat je publiceert.`,
    what: 'Wat wil je verhogen?',
    amounts: 'Ook de toeslagen en kortingen in euro’s van deze producten',
    parts: 'Onderdelen',
    shared: (names: string[]): string => `Deelt een tabel met ${names.join(', ')}.`,
    unused: (title: string): string => `Losse tabel ${title}`,
    submit: 'Verhogen in het concept',
  },
};
