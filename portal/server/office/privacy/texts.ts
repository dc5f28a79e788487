export const texts = {
  erased: 'Gewist',
  noRecords: 'Kies ten minste één lead, offerte of bestelling.',
  gone: 'Een van de gekozen leads of offertes bestaat niet meer. Zoek opnieuw.',
  orderRuns: (number: string): string => `Bestelling ${number} is nog niet geleverd of geannuleerd.`,
  assemblyRuns: (number: string): string => `De montage van bestelling ${number} is nog niet afgerond.`,
  paymentRuns: (number: string): string => `Voor offerte ${number} loopt nog een betaling.`,
  tooLarge: (megabytes: number): string =>
    `De bestanden zijn samen groter dan ${megabytes} MB. Exporteer de gegevens in delen.`,
  title: 'Persoonsgegevens',
  intro: (site: string, day: string): string =>
    `Dit is wat het dealerportaal van ${site} op ${day} over u bewaart. De genoemde bestanden zijn bijgevoegd. De gegevens dienen om uw aanvraag te beantwoorden en uw bestelling te maken, te leveren en te monteren. Uw dealer, de fabrikant en de monteur van uw opdracht kunnen ze inzien.`,
};

/** What the export calls each fact. */
export const labels = {
  assembly: 'Montage',
  dealer: 'Dealer',
  date: 'Datum',
  status: 'Status',
  name: 'Naam',
  company: 'Bedrijf',
  email: 'E-mail',
  phone: 'Telefoon',
  address: 'Adres',
  origin: 'Website',
  consent: 'Toestemming gegeven op',
  comment: 'Opmerking',
  note: 'Notitie van de dealer',
  total: 'Totaal incl. BTW',
  charge: 'Prijsregel',
  instruction: 'Instructie voor de monteur',
  wish: 'Gewenste montagedatum',
  planned: 'Gepland op',
  rejection: 'Reden van afwijzing',
  signed: 'Ondertekend',
  device: 'Apparaat en IP-adres',
  payment: 'Betaling',
  delivery: 'Levering',
  handover: 'Opgeleverd',
  product: 'Product',
  file: 'Bestand',
};
