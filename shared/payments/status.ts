import { formatEuro } from '../pricing/money.ts';

/**
 * An `open` payment can still take money; on the terminal, no other may then start. `declined` is open: the customer may try again with a
 * PIN. An `unpaid` one can still turn out paid, since MultiSafepay has the last word; a `settled` one never goes back.
 */
const PHASES = {
  /** Stored, but MultiSafepay has not yet confirmed that it has it. */
  starting: 'open',
  initialized: 'open',
  declined: 'open',
  uncleared: 'open',
  cancelled: 'unpaid',
  expired: 'unpaid',
  /** It never reached the terminal. */
  failed: 'unpaid',
  /** The adviser stopped waiting for an answer. */
  abandoned: 'unpaid',
  /** Recorded by hand, and taken back. */
  withdrawn: 'unpaid',
  completed: 'settled',
  /** Paid, but not the amount that was asked. */
  wrong_amount: 'settled',
  refunded: 'settled',
  charged_back: 'settled',
} as const;

export type PaymentStatus = keyof typeof PHASES;
export const PAYMENT_STATUSES = Object.keys(PHASES) as PaymentStatus[];

export function phaseOf(status: PaymentStatus): 'open' | 'unpaid' | 'settled' {
  return PHASES[status];
}

export function isOnTerminal({ method, status }: { method: string; status: PaymentStatus }): boolean {
  return method === 'terminal' && phaseOf(status) === 'open';
}

export const METHODS = { terminal: 'Pin', link: 'Online', transfer: 'Overboeking', cash: 'Contant' };

export const POLL_MS = 3_000;
export const TIME_OUT_MS = 600_000;

export const paymentTexts = {
  started: (id: string): string => `POS betaling gestart. Transactie ID: ${id}`,
  startFailed: 'Er is een fout opgetreden bij het starten van de POS betaling',
  cancelFailed: 'Er is een fout opgetreden bij het annuleren van de POS betaling',
  timedOut: 'POS betaling time-out. Controleer handmatig de status.',
  amountNeeded: 'Vul een bedrag van meer dan € 0,00 in.',
  aboveBalance: (cents: number): string => `Er staat nog ${formatEuro(cents)} open. Vul ten hoogste dat bedrag in.`,
  reduction: 'Prijsvermindering',
  aboveTotal: (cents: number): string => `Een prijsvermindering is ten hoogste het totaal, ${formatEuro(cents)}.`,
  aboveRefundable: (cents: number): string => `Je kunt ten hoogste ${formatEuro(cents)} terugbetalen.`,
  keyLost: 'MultiSafepay kent deze betaling onder geen van je sleutels. Controleer de API-sleutel onder Mijn gegevens.',
};

/** The most that a consumer can be made to pay in advance. */
export function halfOf(cents: number): number {
  return Math.floor(cents / 2);
}
