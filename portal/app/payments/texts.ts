import type { PaymentReturn } from '../../../shared/api/payments/payments.ts';
import { type PaymentStatus, paymentTexts } from '../../../shared/payments/status.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import type { Tone } from '../../../widget/ui/Badge.tsx';

export const texts = {
  ...paymentTexts,
  title: 'Betalingen',
  total: 'Totaal incl. BTW',
  onRequest: 'De gemeten maten wachten op een prijs. Dit is het laatst bekende totaal; het kan nog veranderen.',
  measuredTotal: 'Totaal na inmeten',
  reduced: (cents: number): string => `Van het totaal is ${formatEuro(cents)} prijsvermindering afgetrokken.`,
  paid: 'Betaald',
  balance: 'Nog te betalen',
  overpaid: 'Te veel betaald',
  depositAgreed: (signed: number, now: number): string =>
    now < signed
      ? `Aanbetaling bij het lagere totaal: ${formatEuro(now)} (was ${formatEuro(signed)})`
      : `Afgesproken aanbetaling: ${formatEuro(signed)}`,
  pay: 'Pinnen',
  byHand: 'Betaling vastleggen',
  running: 'Er loopt een pinbetaling.',
  follow: 'Bekijk',
  setUp: 'Terminal instellen',
  withdraw: 'Intrekken',
  withdrawQuestion: (cents: number): string =>
    `Wil je deze registratie van ${formatEuro(Math.abs(cents))} intrekken? Er wordt geen geld overgemaakt.`,
  withdrawn: 'Betaling ingetrokken',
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
  orderCancelled: 'De bestelling is geannuleerd. Reken alleen af wat de klant toch verschuldigd is.',
  halfRule: 'Een consument hoeft nooit meer dan de helft vooruit te betalen.',
  start: 'Start pinbetaling',
  link: 'Betaallink',
  linkHint: 'De klant scant de code of krijgt de link van jou, en betaalt op de eigen offertepagina.',
  linkCode: 'QR-code van de betaallink',
  linkPaid: (cents: number): string => `Er is ${formatEuro(cents)} binnengekomen.`,
  linkOpen: 'Link geopend',
  trial: 'Proefbetaling',
  isTrial: 'Proef, telt niet mee',
};

export const priceTexts = {
  lower: 'Prijs verlagen',
  explanation: 'Er gaat geen geld terug. Je klant krijgt een e-mail met de nieuwe prijs.',
  amount: 'Vermindering incl. BTW',
  becomes: (cents: number): string => `Het totaal wordt ${formatEuro(cents)}.`,
  rate: 'Gaat af van',
  allRates: 'Alle BTW-tarieven, naar verhouding',
  reason: 'Reden',
  reasonHint: 'Je klant leest dit.',
  cancelledReason: 'Opdracht geannuleerd',
  lowered: 'Prijs verlaagd',
  statement: 'Prijsspecificatie (PDF)',
  short: 'De bestelling bevat minder dan je klant heeft gekocht.',
  cancelled: 'De bestelling is geannuleerd, maar de prijs van je klant staat nog. Wat is je klant nog verschuldigd?',
  more: (count: number): string => `En nog ${count}.`,
  worth: (cents: number): string => `Voor wat vervalt, rekende je ${formatEuro(cents)}.`,
  held: 'Tot je kiest, kan je klant niet online betalen.',
  stillIncluded: 'Dat is nog niet in de prijs verwerkt.',
  keep: 'Prijs laten staan',
  keepQuestion: (cents: number): string => `Het totaal van je klant blijft ${formatEuro(cents)}.`,
  withdrawQuestion: (cents: number): string =>
    `De prijs gaat weer ${formatEuro(cents)} omhoog, en je klant krijgt daarover een e-mail.`,
  withdrawn: 'Prijsvermindering ingetrokken',
};

export const refundTexts = {
  action: 'Terugbetalen',
  title: 'Terugbetalen',
  hint: (cents: number): string => `Ten hoogste ${formatEuro(cents)}.`,
  explanation: 'Het geld gaat terug naar de rekening of kaart waarmee is betaald.',
  reason: 'Reden',
  choose: 'Kies een reden',
  reasonNeeded: 'Kies waarom het geld teruggaat.',
  unowed: 'Te veel of per vergissing betaald',
  leaves: (balance: number): string =>
    balance > 0
      ? `De klant moet daarna nog ${formatEuro(balance)} betalen.`
      : balance < 0
        ? `De klant heeft daarna nog ${formatEuro(-balance)} te veel betaald.`
        : 'Daarna staat er niets open.',
  submit: (cents: number | null): string => (cents ? `Betaal ${formatEuro(cents)} terug` : 'Betaal terug'),
  done: (cents: number): string => `${formatEuro(cents)} wordt terugbetaald`,
  unconfirmed:
    'MultiSafepay heeft een terugbetaling nog niet bevestigd. We blijven het controleren; doe haar niet opnieuw.',
  notDone: 'De terugbetaling is niet uitgevoerd.',
  overpaid: (cents: number): string => `De klant heeft ${formatEuro(cents)} te veel betaald.`,
  twice: (cents: number): string =>
    `${formatEuro(cents)} is twee keer betaald. Betaal dat terug, of laat het staan voor het restant.`,
  kinds: { refund: 'Terugbetaling', reduction: paymentTexts.reduction, chargeback: 'Terugboeking door de bank' },
  simulate: 'Simulator',
  plays: {
    completed: 'Bank keurt goed',
    chargeback: 'Bank boekt terug',
    refund_cancelled: 'Annuleer de terugbetaling',
  },
};

export const RETURN_BADGES: Record<PaymentReturn['status'], [text: string, tone: Tone]> = {
  starting: ['Nog niet bevestigd', 'warning'],
  reserved: ['Gereserveerd', 'info'],
  completed: ['Uitgevoerd', 'neutral'],
  cancelled: ['Vervallen', 'neutral'],
  failed: ['Niet uitgevoerd', 'danger'],
};

export const customerTexts = {
  title: 'Betalen',
  total: 'Totaal',
  paid: 'Betaald',
  balance: 'Nog te betalen',
  overpaid: 'Te veel betaald',
  refunded: (cents: number): string =>
    `U krijgt of kreeg in totaal ${formatEuro(cents)} terug. Dat is hierin verwerkt.`,
  reduced: (cents: number): string => `Van het totaal is ${formatEuro(cents)} prijsvermindering afgetrokken.`,
  pay: {
    deposit: (cents: number): string => `Betaal de aanbetaling van ${formatEuro(cents)}`,
    balance: (cents: number, paid: number): string =>
      `Betaal ${paid > 0 ? 'het restant van ' : ''}${formatEuro(cents)}`,
  },
  how: 'U betaalt via MultiSafepay, bijvoorbeeld met iDEAL, Bancontact of een kaart.',
  later: 'Vóór de levering hoeft dit nog niet: u kunt op deze pagina terugkomen.',
  notFinal: 'Wat nog openstaat, kunt u hier betalen zodra de maten en de prijs definitief zijn.',
  checking: 'Wij controleren uw betaling…',
  attempts: {
    paid: 'Bedankt, wij hebben uw betaling ontvangen.',
    uncleared: 'Uw betaling wordt nog gecontroleerd. U hoeft niet opnieuw te betalen.',
    unpaid: 'De betaling is niet afgerond. U kunt het opnieuw proberen.',
    open: 'Wij hebben uw betaling nog niet ontvangen. Hebt u betaald, dan verschijnt dat hier vanzelf.',
  },
};

export const websiteTexts = {
  title: 'Online betalen',
  subtitle:
    'Klanten betalen de aanbetaling en het restant op hun offertepagina, via je eigen account bij MultiSafepay.',
  simulated: 'Deze omgeving gebruikt een gesimuleerde betaalpagina. Er gaat niets naar MultiSafepay.',
  key: 'Websitesleutel',
  keyHint: 'De API-sleutel van je website in het dashboard van MultiSafepay; niet die van de terminalgroep.',
  keyKept: (end: string): string =>
    `Versleuteld opgeslagen, met ${end} aan het eind. Vul een nieuwe in om te wisselen.`,
  isTest: 'Dit is een sleutel van de testomgeving',
  test: 'Testomgeving',
  testing:
    'Klanten kunnen nu niet online betalen. Kies Proefbetaling bij een ondertekende offerte; die telt nooit mee.',
  save: 'Sleutel opslaan',
  saved: 'Sleutel opgeslagen',
  remove: 'Uitzetten',
  removeQuestion: 'Klanten kunnen daarna niet meer online betalen. Eerdere betalingen kun je nog terugbetalen.',
  removed: 'Online betalen uitgezet',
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
  noWebhooks:
    'MultiSafepay kan dit portaal niets melden: dat vraagt een openbaar https-adres zonder poort. Betalingen en terugboekingen verschijnen daardoor later. Geef dit door aan de beheerder.',
  terminalId: 'Terminal-ID',
  terminalHint: 'Zet op de terminal de cloudmodus aan.',
  key: 'API-sleutel van de terminalgroep',
  keyHint: 'In het dashboard van MultiSafepay, onder Devices › Terminals › Manage groups.',
  keyKept: (end: string): string => `Versleuteld opgeslagen; eindigt op ${end}. Laat leeg om haar te houden.`,
  save: 'Terminal opslaan',
  saved: 'Terminal opgeslagen',
  remove: 'Ontkoppelen',
  removeQuestion: 'Pinnen vanuit een offerte kan daarna niet meer. Eerdere betalingen kun je nog terugbetalen.',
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
  charged_back: ['Teruggeboekt', 'danger'],
};
