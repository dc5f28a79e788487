import type { RequestItem } from '../../../shared/api/requests/requests.ts';
import type { RequestedPrice } from '../../../shared/pricing/catalogue.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { REQUEST_STATUS_NAMES, type RequestStatus } from '../../../shared/requests/status.ts';

const NAMED = 3;

export const texts = {
  byDesk: 'Prijs op maat',
  nothingToAsk: 'Er staat niets (meer) op aanvraag.',
  overtaken: 'Deze prijsaanvraag is intussen gewijzigd of vervallen.',
  otherAnswer: 'De binnendienst heeft het antwoord intussen gewijzigd. Bekijk het opnieuw.',
  noAnswerYet: 'De binnendienst heeft nog geen prijs gegeven.',
  answeredByColleague: 'Een collega heeft deze aanvraag intussen beantwoord. Bekijk dat antwoord eerst.',
  closed: (status: RequestStatus): string =>
    `Deze aanvraag heeft intussen de status '${REQUEST_STATUS_NAMES[status]}'.`,
  priceNeeded: (label: string): string => `Vul een prijs in voor ${label}.`,
  notFree: 'De prijs van een product is hoger dan € 0,00.',
  lacking({ requests, lines, vat_included }: RequestedPrice): string {
    const rest = lines.reduce((sum, { cents }) => sum + cents, 0);
    const known = rest
      ? ` De rest staat voor ${formatEuro(rest)} ${vat_included ? 'incl.' : 'excl.'} BTW in het boek.`
      : '';
    return `Op aanvraag: ${requests.map(({ label }) => label).join(', ')}.${known}`;
  },
  summary(items: RequestItem[]): string {
    const labels = [...new Set(items.map(({ label }) => label))];
    return labels.slice(0, NAMED).join(', ') + (labels.length > NAMED ? ` en nog ${labels.length - NAMED}` : '');
  },
  named: (kind: 'order' | 'quote', number: string): string =>
    `${kind === 'order' ? 'bestelling' : 'offerte'} ${number}`,
  askSubject: (dealer: string, number: string): string => `Prijsaanvraag van ${dealer} (${number})`,
  asks: (dealer: string, subject: string): string => `${dealer} vraagt een prijs en een levertijd voor ${subject}.`,
  giveAnswer: 'Beantwoord de aanvraag',
  offeredNews: (subject: string): string => `Er is een prijs voor ${subject}`,
  refusedNews: (subject: string): string => `De binnendienst kan geen prijs geven voor ${subject}`,
  offerIntro: 'Dit zijn je inkoopprijzen, zonder BTW. Ze gelden zodra je ze in het portaal accepteert.',
  viewAnswer: 'Bekijk het antwoord',
};
