import { type PaymentStatus, paymentTexts } from '../../../shared/payments/status.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import type { Tone } from '../../../widget/ui/Badge.tsx';

export const texts = {
  ...paymentTexts,
  title: 'Betalingen',
  total: 'Totaal incl. BTW',
  paid: 'Betaald',
  balance: 'Nog te betalen',
  overpaid: 'Te veel betaald',
  depositAgreed: (cents: number): string => `Afgesproken aanbetaling: ${formatEuro(cents)}`,
  pay: 'Pinnen',
  byHand: 'Betaling vastleggen',
  running: 'Er loopt een pinbetaling.',
  follow: 'Bekijk',
  setUp: 'Terminal instellen',
  withdraw: 'Intrekken',
  withdrawQuestion: (cents: number): string =>
    `Wil je deze registratie van ${formatEuro(Math.abs(cents))} intrekken? Er wordt geen geld overgemaakt.`,
  withdrawn: 'Betaling ingetrokken',
  refund: 'Terugbetaling',
  isRefund: 'Dit is een terugbetaling aan de klant',
  method: 'Betaalwijze',
  amount: 'Bedrag',
  date: 'Datum',
  note: 'Notitie',
  recorded: 'Betaling vastgelegd',
  howMuch: 'Wat betaalt de klant?',
  whole: (cents: number): string => `Het hele bedrag: ${formatEuro(cents)}`,
  deposit: 'Een aanbetaling',
  part: 'Een deel',
  remains: (cents: number): string => `Restant: ${formatEuro(cents)}.`,
  halfRule: 'Een consument hoeft nooit meer dan de helft vooruit te betalen.',
  start: 'Start pinbetaling',
};

export const terminalTexts = {
  title: 'Pinbetaling',
  started: paymentTexts.started,
  transaction: (id: string): string => `Transactie ID: ${id}`,
  sending: 'Het bedrag gaat naar de terminal…',
  waiting: 'Wacht op de klant bij de terminal…',
  tryAgain: 'De klant kan het op de terminal opnieuw proberen, bijvoorbeeld met pincode.',
  offline: 'De status is nu niet op te vragen. We blijven het proberen; start geen nieuwe betaling.',
  keepsRunning: 'Ook als je dit venster sluit, wordt de betaling gevolgd tot ze is afgerond.',
  cancel: 'Betaling annuleren',
  abandon: 'Niet langer wachten',
  abandonQuestion:
    'Controleer eerst op de terminal dat er niet is betaald. Komt de betaling toch binnen, dan wordt ze alsnog geboekt.',
  retry: 'Opnieuw proberen',
  close: 'Sluiten',
  simulator: 'Gesimuleerde terminal',
  simulatorHint: 'Er wordt geen echt geld betaald. Speel de klant:',
  plays: { completed: 'Betaal', declined: 'Pas geweigerd', cancelled: 'Breek af', expired: 'Laat verlopen' } as const,
};

export const settingTexts = {
  title: 'Pinterminal',
  subtitle: 'Zet het bedrag van een offerte rechtstreeks op een SmartPOS-terminal van MultiSafepay.',
  linked: 'Ingesteld',
  notLinked: 'Niet ingesteld',
  simulated: 'Deze omgeving gebruikt een gesimuleerde terminal. Er gaat niets naar MultiSafepay.',
  terminalId: 'Terminal-ID',
  terminalHint: 'Zet op de terminal de cloudmodus aan.',
  key: 'API-sleutel van de terminalgroep',
  keyHint: 'In het dashboard van MultiSafepay, onder Devices › Terminals › Manage groups.',
  keyKept: (end: string): string => `Versleuteld opgeslagen; eindigt op ${end}. Laat leeg om haar te houden.`,
  save: 'Terminal opslaan',
  saved: 'Terminal opgeslagen',
  remove: 'Ontkoppelen',
  removeQuestion: 'Pinnen vanuit een offerte kan daarna niet meer, en de API-sleutel wordt gewist.',
  removed: 'Terminal ontkoppeld',
};

export const STATUS_BADGES: Record<PaymentStatus, [text: string, tone: Tone]> = {
  starting: ['Wordt gestart', 'info'],
  initialized: ['Op de terminal', 'info'],
  declined: ['Afgewezen, loopt nog', 'warning'],
  uncleared: ['In controle', 'warning'],
  cancelled: ['Geannuleerd', 'neutral'],
  expired: ['Verlopen', 'neutral'],
  failed: ['Niet gestart', 'neutral'],
  abandoned: ['Uitkomst onbekend', 'warning'],
  withdrawn: ['Ingetrokken', 'neutral'],
  completed: ['Voltooid', 'success'],
  wrong_amount: ['Afwijkend bedrag', 'danger'],
  refunded: ['Terugbetaald', 'neutral'],
};
