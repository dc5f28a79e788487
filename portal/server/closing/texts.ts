import type { Evidence } from '../../../shared/api/closing/closing.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';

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
  open: 'Bekijk de offerte',
};
