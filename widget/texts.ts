import { UI_TEXTS } from './ui/texts.ts';

/**
 * The texts of the elements; a view that loads on demand has its own in a `*-texts.ts`. A page replaces any of them by
 * name through `texts`; `{name}` is filled in.
 */
export const TEXTS = {
  ...UI_TEXTS,
  pickProduct: 'Wat wil je samenstellen?',
  otherProduct: 'Ander product',
  noProducts: 'Er zijn hier op dit moment geen producten.',
  retry: 'Opnieuw proberen',
  notLoaded: 'Dit kon niet worden geladen. Probeer het opnieuw, of vernieuw de pagina.',
  choose: 'Kies een optie',
  next: 'Volgende stap',
  defaults: 'Verder met standaardkeuzes',
  change: 'Aanpassen',
  automatic: 'automatisch',
  assumed: 'standaard',
  moreOptions: 'Meer opties',
  moreOptionsNote: 'Alvast ingevuld. We lopen ze met je na.',
  noOptionPrices: 'Prijzen niet geladen. Probeer opnieuw',
  priceLines: 'Prijsopbouw',
  notApplicable: 'Niet van toepassing',
  search: 'Zoek een optie',
  nothingFound: 'Niets gevonden.',
  bounds: 'Min: {min}, Max: {max}',
  range: 'Vul a.u.b. een getal in tussen {min} en {max}',
  take: 'Neem {size}',
  centimetres: 'Bedoel je centimeters?',
  referenceHint: 'Zo herken je dit product later, bijvoorbeeld ‘Keuken links’.',
  cleared: 'Deze keuzes passen niet meer en zijn gewist:',
  restart: 'Opnieuw beginnen',
  restartQuestion: 'Je keuzes worden gewist.',
  overview: 'Overzicht',
  progress: '{done} van {total} stappen',
  delivery: 'Verwachte levertijd: {time}',
  workingDays: '{count} werkdagen',
  charged: 'Per bestelling kan hierbij komen: {charges}.',
  summary: 'Samenvatting',
  allOptions: 'Alle opties',
  fewerOptions: 'Minder opties',
  unitPrice: 'Stukprijs',
  estimate: 'Richtprijs',
  estimateNote: 'met standaardkeuzes',
  noPriceYet: 'volgt na de maten',
  onRequest: 'Op aanvraag',
  withVat: 'incl. BTW',
  withoutVat: 'excl. BTW',
  pricing: 'Prijs aan het ophalen...',
  add: 'Plaats in winkelwagen',
  save: 'Wijzigingen opslaan',
  added: '{product} is toegevoegd.',
  toCart: 'Bekijk winkelwagen',
  again: 'Zelfde keuzes, andere maten',
  saving: 'Opslaan...',
  saved: 'Keuzes bewaard',
  notSaved: 'Niet opgeslagen',
  share: 'Delen',
  ownHouse: 'Op je eigen huis',
  measure: 'Hulp bij inmeten',
  keys: 'Sneltoetsen',
  cart: 'Winkelwagen',
  empty: 'Je winkelwagen is nog leeg.',
  browse: 'Een product toevoegen',
  reference: 'Referentie',
  quantity: 'Aantal',
  discardQuestion: 'Je invoer weggooien?',
  lost: 'Een deel van de bewaarde winkelwagen was beschadigd. Niet te herstellen regels: {count}.',
  thanks: 'Bedankt voor je aanvraag',
  thanksNote: 'We nemen contact met je op. Je ontvangt een bevestiging van aanvraag {number} per e-mail.',
};

export type Texts = typeof TEXTS;

export function fillIn(text: string, values: Record<string, string | number>): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => `${values[name] ?? whole}`);
}

/** Working days, or else the catalogue's own words. */
export function leadTime(texts: Texts, time: number | string): string {
  return fillIn(texts.delivery, { time: typeof time === 'string' ? time : fillIn(texts.workingDays, { count: time }) });
}

/** For the maker of the page rather than its visitor. */
export const PAGE_ERRORS = {
  shop: "Nog niet ingesteld: het attribuut 'shop' ontbreekt.",
  line: "Een regel heeft 'product' (tekst) en 'answers' (een object) nodig.",
  changes: "Wijzigingen zijn een object met 'answers', 'quantity' of 'reference'.",
  object: (name: string): string => `'${name}' moet een object zijn, of JSON daarvan.`,
};
