import { paymentTexts } from '../../../shared/payments/status.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { BAD_KEY, type Refusal } from './multisafepay.ts';
import type { CardPayment } from './tables.ts';

export const texts = {
  ...paymentTexts,
  noQuote: 'Geen geldige offerte gevonden',
  noPayment: 'Deze betaling bestaat niet.',
  paidInFull: 'Deze offerte is al volledig betaald.',
  running: 'Er loopt al een pinbetaling voor deze offerte. Rond die af of annuleer haar.',
  terminalBusy: (number: string): string =>
    `De terminal is nog bezig met de betaling van offerte ${number}. Rond die af of annuleer haar.`,
  balanceChanged: (cents: number): string =>
    `Het openstaande bedrag is intussen ${formatEuro(cents)}. Sluit dit venster en controleer de betalingen.`,
  abovePaid: (cents: number): string => `Er is ${formatEuro(cents)} betaald. Meer kun je niet terugbetalen.`,
  noSuchRate: (percent: number): string => `Deze offerte heeft niets tegen ${percent}% BTW.`,
  aboveRate: (percent: number, cents: number): string =>
    `Tegen ${percent}% BTW staat er ${formatEuro(cents)} op de offerte. Meer kan er bij dat tarief niet af.`,
  settledAlready: 'Een collega heeft de prijs intussen vastgesteld. Sluit dit venster en controleer de betalingen.',
  futureDate: 'Kies vandaag of een eerdere datum.',
  notByHand: 'Een betaling via MultiSafepay kun je niet intrekken. Kies Terugbetalen.',
  refundFirst: 'Trek eerst de terugbetaling in.',
  notCancelled: 'Kon betaling niet annuleren',
  badKey: 'MultiSafepay weigert de API-sleutel. Controleer haar onder Mijn gegevens.',
  refused: (code: number, info: string): string => `MultiSafepay meldt: ${info} (${code}).`,
  keyNeeded: 'Vul de API-sleutel van de terminalgroep in.',
  terminalNeeded: 'Vul het terminal-ID in.',
  badSignature: 'De ondertekening van dit bericht klopt niet.',
  unreachable: 'MultiSafepay is niet bereikbaar.',
  description: (number: string): string => `Offerte ${number}`,
  checkPayment: (number: string): string => `Controleer de pinbetaling van offerte ${number}`,
  paidAfterAll: (cents: number): string => `Een afgebroken betaling van ${formatEuro(cents)} is toch voltooid.`,
  checkLink: (number: string): string => `Controleer de online betaling van offerte ${number}`,
  paidOnline: (number: string): string => `Online betaling ontvangen voor offerte ${number}`,
  received: (cents: number): string => `De klant heeft ${formatEuro(cents)} betaald.`,
  paidTwice: (cents: number): string =>
    `Er is ${formatEuro(cents)} dubbel betaald. Je kunt dat terugbetalen vanaf de offerte.`,
  paidCancelled: 'De klant heeft betaald, terwijl de bestelling is geannuleerd.',
  paidShort: 'De klant heeft betaald, terwijl de bestelling minder bevat dan er is verkocht.',
  standing: (balance: number): string =>
    balance === 0
      ? 'Er staat niets meer open.'
      : balance > 0
        ? `Er staat nog ${formatEuro(balance)} open.`
        : `Er is ${formatEuro(-balance)} te veel betaald.`,
  cannotPay: (number: string): string => `De klant kan offerte ${number} niet online betalen`,
  purposes: {
    deposit: (number: string): string => `Aanbetaling offerte ${number}`,
    balance: (number: string): string => `Betaling offerte ${number}`,
    trial: (number: string): string => `Proefbetaling offerte ${number}`,
    refund: (number: string): string => `Terugbetaling offerte ${number}`,
  },
  websiteKeyNeeded: 'Vul de API-sleutel van je website in.',
  badWebsiteKey: (test: boolean): string =>
    test
      ? 'De testomgeving van MultiSafepay kent deze sleutel niet. Ze heeft eigen sleutels.'
      : 'MultiSafepay kent deze sleutel niet. Is hij van de testomgeving, vink dat dan aan.',
  noTestKey: 'Een proefbetaling vraagt een sleutel van de testomgeving.',
  refundByHand: 'Deze betaling liep niet via MultiSafepay. Maak het geld zelf over, en leg dat vast.',
  refundRuns: 'MultiSafepay heeft de vorige terugbetaling nog niet bevestigd. Wacht daarop.',
  refundableChanged: (cents: number): string =>
    `Van deze betaling is intussen nog ${formatEuro(cents)} over. Sluit dit venster en controleer de betalingen.`,
  notRefunded: 'MultiSafepay is niet bereikbaar. Er is niets terugbetaald; probeer het later opnieuw.',
};

const about = (
  what: string,
  news: (amount: string) => string,
): { subject(number: string): string; news(cents: number): string } => ({
  subject: (number) => `${what} op offerte ${number}`,
  news: (cents) => news(formatEuro(cents)),
});

export const returnTexts = {
  refunded: about(
    'Terugbetaling',
    (amount) => `Via MultiSafepay is ${amount} terugbetaald. Is dat een prijsvermindering, kies dan Prijs verlagen.`,
  ),
  chargedBack: about('Terugboeking', (amount) => `De bank van de klant heeft ${amount} teruggeboekt (chargeback).`),
  refundCancelled: about('Terugbetaling geannuleerd', (amount) => `De klant krijgt de ${amount} niet terug.`),
  chargebackReversed: about('Terugboeking vervallen', (amount) => `De terugboeking van ${amount} is ongedaan gemaakt.`),
  refundFailed: about(
    'Terugbetaling mislukt',
    (amount) => `MultiSafepay heeft de terugbetaling van ${amount} niet uitgevoerd. Doe haar opnieuw.`,
  ),
};

/** What a customer reads. */
export const customerTexts = {
  changed: 'Het openstaande bedrag is intussen gewijzigd.',
  lowered: (cents: number): string => `Wij hebben de prijs van uw opdracht met ${formatEuro(cents)} verlaagd.`,
  raisedAgain: (cents: number): string =>
    `De prijsvermindering van ${formatEuro(cents)} op uw opdracht is ingetrokken.`,
  notOffered: 'Online betalen kan nu niet. Neem contact op met uw adviseur.',
  uncleared: 'Uw vorige betaling wordt nog gecontroleerd. U hoeft niet opnieuw te betalen.',
  unavailable: 'Online betalen lukt nu niet. Er is niets afgeschreven; probeer het later opnieuw.',
};

export const refusalText = ({ code, info }: Refusal): string =>
  code === BAD_KEY ? texts.badKey : texts.refused(code, info);

export function messageOf({ status, transaction_id, amount_cents, paid_cents, note }: CardPayment): string {
  const messages: Partial<Record<typeof status, string>> = {
    starting: 'MultiSafepay heeft de betaling nog niet bevestigd. We blijven het controleren; start geen nieuwe.',
    initialized: texts.started(transaction_id),
    declined: 'POS betaling afgewezen',
    uncleared: 'De bank controleert deze betaling nog.',
    cancelled: 'POS betaling geannuleerd',
    expired: 'POS betaling verlopen',
    failed: `${texts.startFailed}. ${note || 'De terminal heeft haar niet ontvangen; er is niets afgeschreven.'}`,
    abandoned: texts.timedOut,
    completed: 'POS betaling succesvol voltooid!',
    wrong_amount: `Er is ${formatEuro(paid_cents)} ontvangen in plaats van ${formatEuro(amount_cents)}. Controleer de betaling bij MultiSafepay.`,
    refunded: 'Deze betaling is terugbetaald via MultiSafepay.',
    charged_back: 'Deze betaling is teruggeboekt door de bank van de klant.',
  };
  return messages[status] ?? '';
}
