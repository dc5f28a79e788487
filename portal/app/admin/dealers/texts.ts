const percent = new Intl.NumberFormat('nl-NL', { style: 'percent', maximumFractionDigits: 2 });

export const texts = {
  title: 'Dealers',
  add: 'Dealer uitnodigen',
  import: 'Importeren',
  search: 'Zoek op naam, plaats of klantnummer',
  empty: 'Geen dealers gevonden.',
  emptyText: 'Nodig je eerste dealer uit, of importeer ze uit een spreadsheet.',
  name: 'Bedrijfsnaam',
  number: 'Klantnummer',
  place: 'Plaats',
  discount: 'Korting',
  percent: (basisPoints: number): string => percent.format(basisPoints / 10_000),
  users: 'Gebruikers',
  lastOrder: 'Laatste bestelling',
  status: 'Status',
  anyStatus: 'Alle statussen',
  active: 'Actief',
  inactive: 'Gedeactiveerd',
  firstUser: 'Contactpersoon',
  firstUserNote: 'Krijgt een e-mail om een wachtwoord te kiezen, en kan dan bestellen en offertes maken.',
  invite: 'Uitnodiging versturen',
  discountNeeded: 'Vul de korting in, of 0.',

  since: (date: string): string => `Dealer sinds ${date}`,
  company: 'Bedrijfsgegevens',
  discounts: 'Kortingen',
  discountsNote: 'Op de catalogusprijs. Een wijziging geldt meteen, maar niet voor geplaatste bestellingen.',
  standard: 'Standaard',
  inviteUser: 'Gebruiker uitnodigen',
  noUsers: 'Deze dealer heeft nog geen gebruikers.',
  features: 'Onderdelen van het portaal',
  leads: 'Leads',
  leadsNote: 'Aanvragen van de eigen website en de kiosk.',
  quotes: 'Offertes',
  quotesNote: 'Offertes maken, versturen en laten tekenen.',
  partners: 'Montagepartners',
  partnersNote: 'Uit wie deze dealer bij een offerte kan kiezen.',
  noPartners: 'Er zijn nog geen montagepartners. Nodig er een uit onder Gebruikers.',
  findPartner: 'Zoek een montagepartner',
  deactivate: 'Deactiveren',
  deactivateText: (name: string): string =>
    `Niemand van ${name} kan dan nog inloggen, en de configurator op hun website stopt. Alle gegevens blijven bewaard.`,
  activate: 'Activeren',
  inactiveText: 'Deze dealer is gedeactiveerd: niemand kan inloggen.',
};

const counted =
  (one: string, many: string) =>
  (count: number): string =>
    `${count.toLocaleString('nl-NL')} ${count === 1 ? one : many}`;

export const importTexts = {
  subtitle: 'Je ziet eerst hoe het bestand is gelezen. Bij een fout wordt niets overgenomen.',
  what: 'Wat je importeert',
  columns: 'Kolommen',
  needed: 'Verplicht',
  further: 'Mag erbij',
  example: 'Voorbeeldbestand',
  preview: 'Zo is het bestand gelezen',
  first: (count: number): string => `Hieronder staan de eerste ${count}.`,
  nothing: 'Alles in dit bestand staat er al in.',
  found: (records: string, parts: string): string => `${records} met ${parts}.`,
  known: (records: string): string => `Al aanwezig, en dus overgeslagen: ${records}.`,
  run: (records: string): string => `${records} importeren`,
  done: (records: string): string => `${records} geïmporteerd.`,
  dealers: {
    tab: 'Dealers',
    records: counted('dealer', 'dealers'),
    parts: counted('gebruiker', 'gebruikers'),
    needed: 'Bedrijfsnaam, Korting',
    further:
      'Klantnummer, Straat, Huisnummer, Postcode, Plaats, Land, Telefoon, Voornaam, Achternaam, E-mail, Rol, en per product bijvoorbeeld Korting rolluik',
    note: 'Eén regel per gebruiker. Niemand krijgt nu een e-mail: je nodigt ze daarna uit onder Gebruikers.',
    next: { href: '/beheer/gebruikers?status=not_invited', label: 'Gebruikers uitnodigen' },
  },
  orders: {
    tab: 'Oude bestellingen',
    records: counted('bestelling', 'bestellingen'),
    parts: counted('regel', 'regels'),
    needed: 'Ordernummer, Klantnummer of Dealer, Datum, Stukprijs of Totaal (zonder btw)',
    further: 'Status, Klantnaam, Product, Referentie, Aantal, Opmerking, Factuurnummer',
    note: 'Eén regel per product. Zonder status geldt Geleverd. Het nummer krijgt OUD- ervoor. Dealers kunnen deze bestellingen inzien, maar niet dupliceren, en krijgen er geen punten voor.',
    next: { href: '/beheer/dealers', label: 'Naar de dealers' },
  },
};
