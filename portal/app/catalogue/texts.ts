import { formatDate } from '../../../shared/text/dates.ts';
import { counted } from '../../../shared/text/numbers.ts';

export const texts = {
  states: { live: 'Live', new: 'Nieuw', changed: 'Gewijzigd', removed: 'Verwijderd' },
  status: 'Status',
  waiting: (count: number): string =>
    `${counted(count, 'wijziging staat', 'wijzigingen staan')} in het concept. Dealers zien er nog niets van.`,
  planned: (moment: string): string =>
    `Op ${formatDate(moment)} gaat een geplande versie live. Die zie je hier nog niet.`,
  errors: (count: number): string => `Nog ${counted(count, 'punt', 'punten')} op te lossen`,
  warnings: (count: number): string => `${counted(count, 'punt', 'punten')} om na te kijken`,
  kinds: {
    grid: 'Prijstabel',
    list: 'Keuzelijst',
    table: 'Opzoektabel',
    parts: 'Onderdelen',
    amounts: 'Toeslagen',
    cases: 'Controleprijzen',
  },
  toPublish: 'Naar publiceren',
  review: 'Bekijken en publiceren',
  noProduct: 'Je prijzen staan in het concept. Maak er nu een product mee.',
  toProducts: 'Naar producten',
  toVersions: 'Naar versies',
  inDraft: 'In het concept gezet',
  storing: 'Bezig met opslaan…',
  overtaken: 'Er is niets overgenomen: het concept is intussen gewijzigd. Kijk de lijst na en probeer het opnieuw.',
  joined: 'Een collega heeft hier ook iets gewijzigd. Dat is samengevoegd met jouw wijziging.',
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
    rounding: 'Afronden op',
    roundings: { cents: 'Centen', euros: "Hele euro's", grids: "Prijstabellen op hele euro's, de rest op centen" },
    roundingHint: 'Onderdelen en bedragen onder een euro houden hun centen.',
    what: 'Wat wil je verhogen?',
    all: 'Alles',
    amounts: 'Ook hun toeslagen en kortingen, in prijsregels, lijsten, tabellen en per bestelling',
    cases: 'Controleprijzen die nu kloppen gaan mee',
    parts: 'Onderdelen',
    unused: (title: string): string => `Losse tabel ${title}`,
    count: (count: number): string =>
      count === 0
        ? 'Zo verandert er geen enkel bedrag.'
        : `${counted(count, 'bedrag verandert', 'bedragen veranderen')}, zoals:`,
    submit: 'Verhogen in het concept',
  },
};
