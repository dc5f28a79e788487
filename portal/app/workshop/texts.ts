import type { PieceState } from '../../../shared/orders/progress.ts';
import { counted } from '../../../shared/text/numbers.ts';

export { WORKSHOP_LABELS as labels } from '../../../shared/workshop/texts.ts';

export const texts = {
  title: 'Werkplaats',
  subtitle: 'Kies bestellingen voor één zaaglijst, of open er een voor haar stuks.',
  search: 'Nummer, dealer of klant',
  allStatuses: 'Alle statussen',
  empty: 'Er is niets te maken.',
  emptyText: 'Vrijgegeven bestellingen staan hier tot ze zijn verzonden.',
  order: 'Order',
  dealer: 'Dealer',
  status: 'Status',
  due: 'Leverdatum',
  made: 'Gemaakt',
  sent: 'Verzonden',
  pickAll: 'Alles kiezen',
  picked: (count: number): string => `${counted(count, 'bestelling', 'bestellingen')} gekozen`,
  open: 'Stuks',
  openOf: (number: string): string => `Stuks van ${number}`,
  toOrder: 'Naar de bestelling',
  unrevised: 'Niet gewijzigd',
  revision: (number: number): string => `Revisie ${number}`,
  notToMake: 'Deze bestelling mag niet worden gemaakt.',
  sheets: 'Productiebonnen',
  cutSheet: 'Zaaglijst (Excel)',
  paper: 'Papier',
  from: 'Van stuk',
  to: 'Tot en met stuk',
  skip: 'Al gebruikt van het eerste vel',
  actualSize: 'Druk af op ware grootte (100%), niet passend gemaakt.',
  print: 'PDF maken',
  stateOf: (piece: number): string => `Status van stuk ${piece}`,
  slipOf: (number: number, count: number): string => `Pakbon ${number} · ${counted(count, 'stuk', 'stuks')}`,
  closeDelivery: (count: number): string => `Pakbon maken voor ${counted(count, 'stuk', 'stuks')}`,
};

export const scanTexts = {
  title: 'Scannen',
  subtitle: 'Met een handscanner op deze pagina, of met de camera van je telefoon.',
  mode: 'Wat een scan meldt, vandaag en op dit apparaat',
  modes: { look: 'Niets', made: 'Gemaakt', sent: 'Verzonden' },
  code: 'Code van het etiket',
  submit: 'Verwerken',
  results: 'Gescand',
  none: 'Nog niets gescand.',
  mark: { made: 'Gemaakt melden', sent: 'Verzonden melden' },
  now: { open: 'Nog te maken', made: 'Gemaakt', sent: 'Verzonden' } satisfies Record<PieceState, string>,
  already: (state: string): string => `Was al ${state.toLowerCase()}`,
  undo: 'Ongedaan maken',
  retry: 'Opnieuw proberen',
  failed: (code: string, reason: string): string => `Niet verwerkt (${code}). ${reason}`,
  progress: (status: string, made: string, sent: string): string =>
    `Bestelling ${status.toLowerCase()}: ${made} gemaakt, ${sent} verzonden`,
};
