import { MAX_LINES } from '../../../shared/api/limits.ts';
import { METHODS } from '../../../shared/payments/status.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import type { Refusal } from '../../../shared/quotes/lifecycle.ts';
import { REQUEST_STATUS_NAMES, type RequestStatus } from '../../../shared/requests/status.ts';
import { formatDate } from '../../../shared/text/dates.ts';

export const texts = {
  changedElsewhere: 'Iemand anders heeft deze offerte intussen gewijzigd. Herlaad de pagina om verder te gaan.',
  notAsShown: 'De offerte is gewijzigd nadat je haar bekeek. Bekijk haar opnieuw en bevestig daarna.',
  withdrawn: 'Ingetrokken',
  onlyConcepts: 'Alleen een offerte met de status Concept kan worden verwijderd.',
  full: `Een offerte heeft ten hoogste ${MAX_LINES} regels.`,
  lineGone: 'Deze regel staat niet meer in de offerte.',
  lineTaken: 'Deze regel hoort al bij een andere offerte.',
  unreadableLine: 'De gegevens van deze regel zijn niet te lezen.',
  pastDate: 'Kies vandaag of een latere datum.',
  unknownPartner: 'Deze montagepartner is niet (meer) beschikbaar. Kies een andere.',
  vatNumberFixed: 'Op je bestellingen is de BTW verlegd naar dit nummer. Alleen de binnendienst kan het wijzigen.',
  unknownLead: 'Deze lead bestaat niet.',
  notAnOption: (question: string): string => `Kies bij '${question}' een van de opties.`,
  sent: (email: string): string => `Offerte verstuurd naar ${email}.`,
  rejected: 'Offerte afgewezen.',
  defaultIntro:
    'Bedankt voor uw interesse. Hierbij ontvangt u onze offerte. Elk product wordt voor u op maat gemaakt; controleer daarom de maten en keuzes.',
  introWithParts:
    'Bedankt voor uw interesse. Hierbij ontvangt u onze offerte. Controleer de producten, maten en keuzes.',
};

export const REFUSALS: Record<Refusal, string> = {
  Concept: 'Deze offerte is nog niet verstuurd.',
  Verstuurd: 'Deze offerte is al verstuurd.',
  Akkoord: 'Deze offerte is al akkoord en kan niet meer worden gewijzigd.',
  Afgewezen: 'Deze offerte is afgewezen. Maak een kopie om ermee verder te gaan.',
  expired: 'Deze offerte is verlopen.',
};

type Details = Record<string, unknown>;

const euro = (cents: unknown): string => formatEuro(Math.abs(Number(cents)));
const givenBack = (reduction: unknown): string => (reduction ? 'terugbetaald als prijsvermindering' : 'terugbetaald');
const how = (method: unknown): string => METHODS[method as keyof typeof METHODS].toLowerCase();

const FROM: Record<string, string> = { lead: ' vanuit een lead', copy: ' als kopie', cart: ' vanuit een winkelwagen' };

/** The audit actions that a quote's timeline shows. */
export const TIMELINE: Record<string, (details: Details) => string> = {
  'quote.created': ({ source }) => `Aangemaakt${FROM[String(source)] ?? ''}`,
  'quote.sent': ({ total_cents }) => `Verstuurd voor ${formatEuro(Number(total_cents))}`,
  'quote.undelivered': () => 'E-mail aan de klant niet bezorgd',
  'quote.resent': () => 'Opnieuw verstuurd',
  'quote.revised': ({ revision }) => `Gewijzigd: revisie ${revision} is een concept`,
  'quote.follow_up_planned': ({ date }) => `Opvolging gepland op ${formatDate(String(date))}`,
  'quote.price_request': ({ request_status }) =>
    `Prijsaanvraag: ${REQUEST_STATUS_NAMES[request_status as RequestStatus].toLowerCase()}`,
  'quote.rejected': () => 'Afgewezen',
  'quote.accepted': ({ channel }) => `Akkoord: ${channel === 'at_home' ? 'thuis' : 'ter plaatse'} ondertekend`,
  'quote.sizes_corrected': ({ total_cents }) =>
    `Maten aangepast; het totaal is ${total_cents === null ? 'op aanvraag' : euro(total_cents)}`,
  'quote.order_revised': ({ order_number, revision }) =>
    `Bestelling ${order_number} gewijzigd door de binnendienst (revisie ${revision})`,
  'quote.released': ({ order_number }) => `Bestelling ${order_number} vrijgegeven`,
  'quote.price_lowered': ({ amount_cents, reason }) =>
    `Prijs verlaagd met ${euro(amount_cents)}${reason ? `: ${reason}` : ''}`,
  'quote.reduction_withdrawn': ({ amount_cents }) => `Prijsvermindering van ${euro(amount_cents)} ingetrokken`,
  'quote.shortfall_settled': ({ total_cents, cancelled }) =>
    `Prijs na de ${cancelled ? 'annulering' : 'wijziging'} vastgesteld op ${euro(total_cents)}`,
  'quote.payment_received': ({ paid_cents, method, reduction }) =>
    `${euro(paid_cents)} ${Number(paid_cents) < 0 ? givenBack(reduction) : 'betaald'} (${how(method)})`,
  'quote.payment_refunded': ({ amount_cents, returned_cents, method, reduction }) =>
    returned_cents
      ? `${euro(returned_cents)} ${givenBack(reduction)} (${how(method)})`
      : `Terugbetaling op de pinbetaling van ${euro(amount_cents)}`,
  'quote.payment_charged_back': ({ returned_cents }) => `${euro(returned_cents)} teruggeboekt door de bank`,
  'quote.payment_restored': ({ returned_cents }) => `${euro(returned_cents)} gaat toch niet terug`,
  'quote.payment_withdrawn': ({ amount_cents, method }) => `${euro(amount_cents)} ingetrokken (${how(method)})`,
};

export const letterTexts = {
  open: 'Bekijk en onderteken de offerte',
  quote: 'Offerte',
  confirmation: 'Orderbevestiging',
  concept: 'Concept',
  subtitle: 'Zonwering op maat',
  to: 'Voor',
  number: 'Offertenummer',
  date: 'Datum',
  validUntil: 'Geldig tot en met',
  adviser: 'Uw adviseur',
  total: 'Totaal incl. BTW',
  ofWhich: (label: string): string => `Waarvan: ${label}`,
  greeting: (name: string): string => (name ? `Beste ${name},` : 'Beste klant,'),
  withoutVat: (cents: number): string => `${formatEuro(cents)} excl. BTW`,
  comment: 'Opmerkingen',
  delivery: 'Levering en montage',
  deliveryTime: 'Levertijd',
  deliveryAfter: (times: string, measured: boolean): string =>
    `${times}, gerekend vanaf ${measured ? 'uw akkoord' : 'het definitieve inmeten'}`,
  parts: 'Onderdelen',
  deliveryUnknown: 'In overleg',
  assembly: 'Montage',
  assembled: 'Wij verzorgen de montage',
  selfAssembly: 'Niet inbegrepen: u monteert zelf',
  desiredDate: 'Gewenste datum',
  asap: 'Zo snel mogelijk',
  fromDate: (day: string): string => `Vanaf ${formatDate(day)}`,
  sizes: 'Maten',
  measuringPending:
    'Voorlopig. Wij meten definitief in voordat de productie start; de prijs volgt de definitieve maten.',
  photos: 'De situatie',
  withdrawalTitle: 'Maatwerk: geen herroepingsrecht',
  rightTitle: 'Standaardonderdelen: 14 dagen bedenktijd',
  agreement: 'Voor akkoord',
  agreementText: (terms: boolean): string =>
    `Met uw handtekening geeft u opdracht volgens deze offerte${terms ? ' en de voorwaarden die erbij staan' : ''}.`,
  customer: 'Klant',
  seller: (name: string): string => `Namens ${name}`,
  dateLine: 'Datum en plaats:',
  terms: 'Voorwaarden',
  subject: (number: string, seller: string): string => `Uw offerte ${number} van ${seller}`,
  attached: 'De offerte vindt u als PDF in de bijlage. Hebt u vragen? Beantwoord deze e-mail, dan helpen wij u verder.',
  regards: 'Met vriendelijke groet,',
};
