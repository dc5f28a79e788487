const csv = (heading: string, count: number, row: (index: number) => string) =>
  new File([[heading, ...Array.from({ length: count }, (_, index) => row(index))].join('\r\n')], 'lijst.csv');

/** Dealers with a user each. Those of another `series` are others. */
export const dealersFile = (count: number, series = 0) =>
  csv('Klantnummer;Bedrijfsnaam;Adres;Postcode;Plaats;Telefoon;Korting;Contactpersoon;E-mail', count, (index) => {
    const key = `${series}-${index}`;
    return `K${key};Zonwering ${key};Proeflaan ${index + 1};3811 AB;Amersfoort;0600000000;40;Demo Dealer;dealer${key}@example.com`;
  });

/** Orders of one line each, of the first demo company, over five years and in no order of date or name. */
export const ordersFile = (count: number, series = 0) =>
  csv('Ordernummer;Klantnummer;Datum;Klantnaam;Product;Aantal;Stukprijs', count, (index) => {
    const day = `${1 + (index % 28)}-${1 + (index % 12)}-${2020 + (index % 5)}`;
    return `${series}-${index};D1001;${day};Klant ${(index * 7919) % 10_007};Rolluik;2;${100 + index},50`;
  });

/** A part takes about 100 bytes. */
export const partsFile = (count: number, series = 0) =>
  csv('Code;Omschrijving;Categorie;Eenheid;Prijs', count, (index) => {
    const category = `Profielen > Reeks ${index % 200}`;
    return `P-${index};Aluminium geleiderprofiel met borstel, gemoffeld, type ${index};${category};stuk;${10 + series + (index % 90)},25`;
  });
