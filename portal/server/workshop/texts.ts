import type { DeliveryMethod } from '../../../shared/api/orders/orders.ts';

export const texts = {
  notToMake: (number: string, status: string): string =>
    `Bestelling ${number} heeft de status '${status}' en mag niet worden gemaakt of verzonden.`,
  nothingToMake: 'Deze lijst bevat geen bestellingen die gemaakt mogen worden.',
  tooManyOrders: (orders: number, lines: number): string =>
    `Eén document bevat ten hoogste ${orders} bestellingen en ${lines} regels. Kies er minder.`,
  tooManyLabels: (count: number, max: number): string =>
    `Dit zijn ${count} etiketten, en één PDF bevat er ten hoogste ${max}. Kies minder bestellingen of stuks.`,
  noPieces: 'Er zijn geen stuks met deze nummers.',
  noLabel: 'Dit is geen code van een etiket.',
  unknownLabel: 'Deze code hoort bij geen enkel stuk.',
  outdatedLabel: (number: string, revision: number): string =>
    `Dit etiket klopt niet meer: bestelling ${number} is gewijzigd (revisie ${revision}). Controleer de maten, en druk de productiebon en het etiket opnieuw af.`,
  notYours: 'Dit etiket hoort niet bij een van je bestellingen of montageopdrachten.',
  overtaken: (state: string): string => `Dit stuk staat intussen op '${state}'. Er is niets gewijzigd.`,
  heldByStatus: (status: string): string =>
    `De hele bestelling heeft de status '${status}', dus dit stuk kan niet terug zolang dat zo is.`,
  partNews: (number: string, pieces: string, method: DeliveryMethod): string =>
    `Deellevering van bestelling ${number}: ${pieces} stuks ${method === 'pickup' ? 'af te halen' : 'verzonden'}.`,
  sheet: 'Productiebon',
  sheets: 'Productiebonnen',
  printed: (moment: string): string => `Afgedrukt op ${moment}`,
  unconfirmed: 'Nog niet bevestigd: de dealer kan nog annuleren',
  position: (pieces: string | number, total: number, line: number): string =>
    `Stuk ${pieces} van ${total} · regel ${line}`,
  perPiece: 'de zaaglijst is voor één stuk',
  checks: ['Gemaakt', 'Gecontroleerd', 'Verpakt'],
  forPieces: 'Voor stuk',
  unlisted: 'Zonder zaaglijst',
  partDelivery: 'deellevering',
  date: 'Datum',
  inThis: 'In deze levering',
  earlier: 'Eerder geleverd',
  later: 'Volgt nog',
  pieces: (count: string): string => `${count} stuks`,
  received: 'Voor ontvangst',
};
