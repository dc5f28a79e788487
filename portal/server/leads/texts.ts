export const texts = {
  noLines: 'Er zijn geen producten in de winkelwagen.',
  unreachable: 'Vul een telefoonnummer of een e-mailadres in.',
  noRequest: 'Deze lead is met de hand ingevoerd en heeft geen PDF.',
  staleTicket: 'Het formulier is verlopen. Verstuur het opnieuw.',
  hastyTicket: 'Dat ging te snel. Wacht even en verstuur het formulier opnieuw.',
  trapped:
    'Je aanvraag is aangezien voor spam. Herlaad de pagina en vul het formulier zelf in, zonder automatisch invullen.',

  request: 'Offerteaanvraag',
  requestNumber: (number: number): string => `Offerteaanvraag ${number}`,
  fileName: (number: number): string => `offerteaanvraag-${number}.pdf`,
  requester: 'Aanvrager',
  number: 'Nummer',
  date: 'Datum',
  name: 'Naam',
  email: 'E-mailadres',
  phone: 'Telefoon',
  address: 'Adres',
  comment: 'Opmerking',
  products: 'Producten',
  photoName: 'foto.jpg',
  total: 'Totaal incl. BTW',
  noOffer: 'Dit is een aanvraag, geen offerte of bestelling. De maten zijn opgegeven door de aanvrager.',
  assumed: '* Aangenomen: dit is niet gevraagd. De adviseur loopt het na vóór de offerte.',
  confirmAssumed: 'Een deel van de keuzes is aangenomen; in de PDF staat daar een * bij. Loop ze na met de klant.',
  indication: 'De prijzen zijn een indicatie, inclusief BTW en zonder montage.',

  newLead: (name: string): string => `Nieuwe lead: ${name}`,
  notification: (number: number, products: string): string => `Nieuwe lead #${number}: ${products}.`,
  amendedLead: (name: string): string => `Gewijzigde lead: ${name}`,
  amendedNotification: (number: number, products: string): string =>
    `De klant heeft lead #${number} gewijzigd: ${products}.`,
  amendedNote: (moment: string, replaced: [string, string][]): string =>
    [`Door de klant gewijzigd op ${moment}. Daarvoor stond er:`, ...replaced.map((pair) => pair.join(': '))].join('\n'),
  replaces: (number: number): string => `Deze versie van aanvraag ${number} komt in de plaats van de vorige.`,
  withPhoto: 'De klant heeft een foto meegestuurd.',
  askedAt: (name: string, origin: string | null): string =>
    `${name} vraagt een offerte aan via ${origin ?? 'je website'}.`,
  askedInKiosk: (name: string): string => `${name} vraagt een offerte aan via de kiosk.`,
  openLead: 'Bekijk de lead',
  received: 'We hebben je offerteaanvraag ontvangen',
  receivedAgain: 'We hebben je gewijzigde offerteaanvraag ontvangen',
  thanks: (dealer: string, number: number): string =>
    `Bedankt voor je aanvraag (nummer ${number}). ${dealer} neemt zo snel mogelijk contact met je op.`,
  attached: 'Alle maten en keuzes staan in de bijlage.',
  more: (count: number): string => `En nog ${count} ${count === 1 ? 'regel' : 'regels'}`,
  questions: (phone: string): string => `Vragen of iets vergeten? Beantwoord deze mail${phone && ` of bel ${phone}`}.`,
};
