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
  total: 'Totaal incl. BTW',
  noOffer: 'Dit is een aanvraag, geen offerte of bestelling. De maten zijn opgegeven door de aanvrager.',
  indication: 'De prijzen zijn een indicatie, inclusief BTW en zonder montage.',

  newLead: (name: string): string => `Nieuwe lead: ${name}`,
  notification: (number: number, products: string): string => `Nieuwe lead #${number}: ${products}.`,
  askedAt: (name: string, origin: string | null): string =>
    `${name} vraagt een offerte aan via ${origin ?? 'je website'}.`,
  askedInKiosk: (name: string): string => `${name} vraagt een offerte aan via de kiosk.`,
  openLead: 'Bekijk de lead',
  received: 'We hebben je offerteaanvraag ontvangen',
  thanks: (dealer: string, number: number): string =>
    `Bedankt voor je aanvraag (nummer ${number}). ${dealer} neemt zo snel mogelijk contact met je op.`,
  attached: 'Alle maten en keuzes staan in de bijlage.',
  more: (count: number): string => `En nog ${count} ${count === 1 ? 'regel' : 'regels'}`,
  questions: (phone: string): string => `Vragen of iets vergeten? Beantwoord deze mail${phone && ` of bel ${phone}`}.`,
};
