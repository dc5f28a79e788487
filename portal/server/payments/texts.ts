import { paymentTexts } from '../../../shared/payments/status.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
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
  futureDate: 'Kies vandaag of een eerdere datum.',
  notByHand: 'Een pinbetaling kun je niet intrekken. Betaal haar terug via MultiSafepay.',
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
  simulatorEnded: 'Deze betaling staat niet meer op de terminal.',
};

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
  };
  return messages[status] ?? '';
}
