import type { Evidence } from '../../../shared/api/closing/closing.ts';
import { formatDate, formatDateTime } from '../../../shared/text/dates.ts';

export const texts = {
  notAccepted: 'Deze offerte is nog niet akkoord.',
  depositTooHigh: 'Een aanbetaling is meer dan € 0,00 en minder dan het totaal.',
  confirmed: (email: string): string => `Opdracht bevestigd. De orderbevestiging is verstuurd naar ${email}.`,
  ownNameInLatin: 'Schrijf je eigen naam onder Mijn gegevens in Latijnse letters. Anders komt die niet goed op de PDF.',
  alreadyConfirmed: 'Deze offerte was al akkoord.',
  outdatedLine: (position: number, title: string, reason: string): string =>
    `Let op: regel ${position} (${title}) was bij het tekenen niet meer leverbaar volgens de catalogus. ${reason}`,
  viewQuote: 'Bekijk de offerte',
  signedNews: (name: string, number: string): string => `${name} heeft offerte ${number} ondertekend`,
  ordered: (number: string): string => `Bestelling ${number} is geplaatst.`,
  waiting: (number: string): string => `Bestelling ${number} wacht op inmeten. Geef haar daarna vrij.`,
  declinedNews: (name: string, number: string): string => `${name} heeft offerte ${number} afgewezen`,
  reason: (reason: string): string => `Reden: ${reason}`,
};

/** What a customer reads. */
export const customerTexts = {
  unknownLink: 'Deze link is niet geldig. Open de link uit de e-mail opnieuw, of vraag uw adviseur om een nieuwe.',
  revised: {
    Concept: 'Deze offerte is intussen gewijzigd. U ontvangt de nieuwe versie per e-mail.',
    Verstuurd: 'Deze offerte is intussen gewijzigd. De nieuwe versie is per e-mail verstuurd.',
    unsent: 'Deze offerte is intussen gewijzigd. Vraag uw adviseur om de nieuwe versie.',
    Akkoord: 'Deze offerte is intussen gewijzigd, en de nieuwe versie is ondertekend.',
    Afgewezen: 'Deze offerte is afgewezen. Bedenkt u zich, neem dan gerust contact op.',
  },
  expired: 'Deze offerte is verlopen. Vraag uw adviseur om een nieuwe.',
  closed: 'Deze offerte is niet meer beschikbaar.',
  alreadyAccepted: 'Deze offerte is al ondertekend. Neem contact op met uw adviseur.',
  alreadyDeclined: 'Deze offerte is afgewezen. Neem contact op met uw adviseur.',
  subject: (number: string, seller: string): string => `Uw orderbevestiging ${number} van ${seller}`,
  thanks: 'Bedankt voor uw opdracht. De ondertekende orderbevestiging vindt u als PDF in de bijlage.',
  measuring: 'Wij nemen contact met u op om definitief in te meten. Daarna start de productie.',
  digitally: (at: string): string => `Digitaal getekend op ${formatDateTime(at)}`,
  offered: 'Aangeboden met deze offerte',
  evidence: (number: string, { channel, signed_at, account, ip_address, device, quote_sha256 }: Evidence): string =>
    [
      channel === 'on_site'
        ? `Ter plaatse ondertekend in het account ${account},`
        : `Ondertekend via de persoonlijke link die is verstuurd naar ${account},`,
      `op ${formatDateTime(signed_at)} (servertijd ${signed_at}), vanaf IP-adres ${ip_address} (${device}).`,
      quote_sha256 ? `SHA-256 van offerte ${number} als PDF: ${quote_sha256}` : '',
    ].join(' '),
  finalSubject: (number: string): string => `De definitieve maten van uw opdracht ${number}`,
  finalIntro: 'Wij hebben ingemeten. Uw opdracht wordt met deze maten gemaakt.',
  signedTotal: 'Totaal bij ondertekening',
  difference: 'Verschil door de definitieve maten',
};

export const revisedTexts = {
  subject: (quote: string): string => `Let op: de bestelling wijkt af van de getekende offerte ${quote}`,
  intro: (order: string): string =>
    `De binnendienst heeft bestelling ${order} gewijzigd. De offerte en het bedrag van je klant blijven zoals ze waren, en je klant heeft hierover geen bericht gehad. Bespreek de wijziging zo nodig zelf.`,
  short:
    'Je klant krijgt nu minder dan er is verkocht. Verlaag op de offerte de prijs, of bevestig dat die blijft. Tot dan kan je klant niet online betalen.',
  changedAgain: 'De bestelling is intussen opnieuw gewijzigd. Bekijk dat eerst.',
  cancelledSubject: (quote: string): string => `De bestelling van offerte ${quote} is geannuleerd`,
  cancelled:
    'Het bedrag van je klant staat nog, en je klant heeft geen bericht gehad. Verlaag op de offerte de prijs tot wat je klant nog verschuldigd is, en betaal terug wat er te veel is betaald.',
  open: 'Bekijk de offerte',
};

const signedTerm = (term: string): string => `Je klant tekende voor de levertijd ‘${term}’`;

export const lateTexts = {
  subject: (quote: string): string => `Let op de levertijd van offerte ${quote}`,
  exceeded: (term: string, last: string, expected: string): string =>
    `${signedTerm(term)}, dus uiterlijk ${formatDate(last)}. De fabrikant levert naar verwachting pas op ${formatDate(expected)}. Bespreek dat met je klant.`,
  compare: (term: string, expected: string): string =>
    `${signedTerm(term)}. De fabrikant levert naar verwachting op ${formatDate(expected)}. Controleer of dat op tijd is.`,
};

/** What a customer reads. */
export const statementTexts = {
  title: 'Prijsspecificatie',
  subject: (number: string): string => `De prijs van uw opdracht ${number} is aangepast`,
  signedOn: 'Ondertekend op',
  cancelled: 'Uw opdracht is geannuleerd.',
  description: 'Omschrijving',
  amount: 'Incl. BTW',
  reduction: (label: string, day: string, reason: string): string =>
    `${label} van ${formatDate(day)}${reason && `: ${reason}`}`,
  smallPrint:
    'Deze specificatie hoort bij uw ondertekende orderbevestiging. Ze is geen factuur, en wat u al hebt betaald is er niet in verwerkt.',
};
