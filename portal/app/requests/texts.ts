import { formatEuro } from '../../../shared/pricing/money.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { formatBasisPoints } from '../../../shared/text/numbers.ts';

/** The dealer's side. */
export const texts = {
  open: 'Niet alles heeft al een prijs. De binnendienst geeft die op aanvraag, met een levertijd.',
  lapsed: 'De vorige prijsaanvraag geldt niet meer, omdat er iets is gewijzigd.',
  declined: 'Je hebt de prijs van de binnendienst afgewezen. Pas iets aan, of vraag opnieuw.',
  asked: (moment: string): string =>
    `De prijs is op ${formatDate(moment)} aangevraagd. Je krijgt bericht zodra de binnendienst antwoordt.`,
  incomplete: 'Daarna is er nog iets op aanvraag bijgekomen.',
  refused: 'De binnendienst kan hiervoor geen prijs geven:',
  ask: 'Prijs aanvragen',
  askAgain: 'Opnieuw aanvragen',
  askRest: 'Aanvraag aanvullen',
  sent: 'De prijs is aangevraagd.',
  offer: 'Prijs van de binnendienst',
  basis: { purchase_cents: 'Inkoop, excl. BTW', consumer_cents: 'Voor de klant, incl. BTW' },
  leadTime: (days: string): string => `Levertijd ${days}`,
  showPurchase: 'Toon inkoop en toelichting',
  accept: 'Prijs accepteren',
  decline: 'Afwijzen',
  declineQuestion: 'Wil je deze prijs afwijzen?',
  accepted: 'De prijs is geaccepteerd.',
};

export const deskTexts = {
  title: 'Prijsaanvragen',
  search: 'Nummer, dealer of product',
  allStatuses: 'Alle statussen',
  empty: 'Geen prijsaanvragen gevonden.',
  emptyText: 'Wat in de catalogus op aanvraag staat, vragen dealers hier aan.',
  subject: 'Voor',
  named: ({ order_id, number }: { order_id: number | null; number: string }): string =>
    `${order_id ? 'Bestelling' : 'Offerte'} ${number}`,
  date: 'Datum',
  dealer: 'Dealer',
  what: 'Op aanvraag',
  status: 'Status',
  one: 'Prijsaanvraag',
  listPrice: { line: 'Adviesprijs per stuk, excl. BTW', charge: 'Adviesprijs, excl. BTW' },
  dealerPays: (cents: number): string => `De dealer betaalt ${formatEuro(cents)}.`,
  given: (cents: number): string => `Gegeven prijs: ${formatEuro(cents)} inkoop, excl. BTW.`,
  discount: (basisPoints: number): string => `Hier gaat ${formatBasisPoints(basisPoints)} dealerkorting af.`,
  net: 'Netto, zonder dealerkorting',
  notFree: 'De prijs van een product is hoger dan € 0,00.',
  leadDays: 'Levertijd in werkdagen',
  leadDaysRange: (max: number): string => `Vul een getal in van 1 tot en met ${max}.`,
  note: 'Toelichting voor de dealer',
  offer: 'Prijs versturen',
  offered: 'De dealer heeft de prijs.',
  refuse: 'Dit is niet te leveren',
  why: 'Laat de dealer weten waarom.',
  tell: 'Antwoord versturen',
  told: 'De dealer heeft bericht.',
  oldestFirst: 'Nog te beantwoorden, de oudste eerst.',
  all: (count: number): string => `Alle ${count} aanvragen`,
};
