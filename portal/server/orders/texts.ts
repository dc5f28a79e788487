import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { formatBasisPoints } from '../../../shared/text/numbers.ts';
import { texts as pdfTexts } from '../core/pdf/texts.ts';

export { ORDER_LABELS as labels } from '../../../shared/orders/texts.ts';

type Words = (order: OrderRow) => [subject: string, intro: string];
export type OrderMailTexts = { dealer: Words; desk?: Words };

const checkIt =
  'Controleer de maten en keuzes. Tot wij de bestelling bevestigen, kun je haar annuleren in het portaal.';

const awaitsAnswer =
  'Een deel van deze bestelling is op aanvraag. De binnendienst geeft een prijs en een levertijd; pas als je die accepteert, wordt ze geplaatst.';

const placedMail: OrderMailTexts = {
  dealer: ({ number }) => [`Orderbevestiging ${number}`, `Bedankt voor je bestelling. ${checkIt}`],
  desk: ({ number, dealer_name }) => [
    `Nieuwe bestelling ${number} van ${dealer_name}`,
    `${dealer_name} heeft een bestelling geplaatst.`,
  ],
};

/** The desk gets the request itself. */
const waitingMail: OrderMailTexts = {
  dealer: ({ number }) => [`Prijs aangevraagd voor bestelling ${number}`, awaitsAnswer],
};

const revisedMail: OrderMailTexts = {
  dealer: ({ number, revision }) => [
    `Bestelling ${number} is gewijzigd (revisie ${revision})`,
    'De binnendienst heeft deze bestelling gewijzigd. Controleer de wijziging; de bijgevoegde orderbevestiging vervangt de vorige.',
  ],
};

const cancelledMail: OrderMailTexts = {
  dealer: ({ number }) => [`Bestelling ${number} is geannuleerd`, 'Deze bestelling wordt niet gemaakt of geleverd.'],
  desk: ({ number, dealer_name }) => [
    `Bestelling ${number} van ${dealer_name} is geannuleerd`,
    'Deze bestelling moet niet gemaakt of geleverd worden.',
  ],
};

export const texts = {
  noItems: 'Er zijn geen producten in de winkelwagen.',
  tooLateToCancel: 'Deze bestelling is al bevestigd. Neem contact op met de binnendienst om haar te annuleren.',
  awaitsMeasures: 'Deze bestelling wacht op inmeten: de dealer heeft haar nog niet vrijgegeven.',
  awaitsPrice: 'Deze bestelling heeft nog een prijs op aanvraag. De dealer moet die eerst accepteren.',
  notWaiting: 'Deze bestelling wacht niet (meer) op een prijs.',
  charges: 'Bijkomende kosten',
  chargesAmount: 'Waarvan bijkomende kosten',
  noTransition: (from: string, to: string): string => `Een bestelling kan niet van '${from}' naar '${to}'.`,
  otherImport: 'Iemand anders leest nu ook bestellingen in. Er is niets ingelezen; probeer het zo opnieuw.',
  importedNoCopy: 'Een bestelling uit het oude dealerportaal kan niet worden gedupliceerd.',
  statusNews: (number: string, status: string): string => `Bestelling ${number} heeft nu de status '${status}'.`,
  supplierNews: (number: string, day?: string | null): string =>
    day ? `Bestelling ${number} wordt geleverd op ${formatDate(day)}.` : `Bestelling ${number} is bijgewerkt.`,
  deliveryDateNews: (number: string, day: string): string =>
    `De afleverdatum van bestelling ${number} is ${formatDate(day)}.`,
  exportName: (day: string): string => `Bestellingen ${day}`,
  exportTooLarge: (max: number): string =>
    `Een export bevat ten hoogste ${max} bestellingen. Verklein de lijst met een zoekterm of een filter.`,
  confirmation: 'Orderbevestiging',
  pickedUpBy: 'Wordt afgehaald door',
  viewOrder: 'Bekijk je bestelling',
  openInBackOffice: 'Open de bestelling in het beheer',
  subtotal: pdfTexts.subtotal,
  reverseCharged: 'BTW verlegd (0%) naar',
  total: pdfTexts.total,
  checkIt,
  awaitsAnswer,
  placedMail,
  waitingMail,
  revisedMail,
  cancelledMail,
  reason: 'Reden',
  subtotalBefore: 'Was, excl. BTW',
  revision: (number: number, day: string): string => `Revisie ${number}, van ${formatDate(day)}`,
  expectedLater: 'De leverdatum hoor je van de binnendienst.',
};

export const priceTexts = {
  list: 'Adviesprijs',
  listWithVat: 'Adviesprijs incl. BTW',
  byDesk: 'Prijs van de binnendienst',
  noDiscount: (label: string): string => `${label} (zonder korting)`,
  discount: (basisPoints: number): string => `Korting ${formatBasisPoints(basisPoints)}`,
  vatOut: 'BTW over het restant',
  agreed: 'Verschil met de eerder afgesproken prijs',
  net: 'Netto per stuk, excl. BTW',
};
