/** Apart from the rest, since every page of an adviser loads these. */
export const startTexts = {
  newQuote: 'Nieuwe offerte',
  fromLead: 'Nieuwe Offerte aanmaken',
  created: 'Offerte aangemaakt',
  createFailed: 'Er is een fout opgetreden bij het aanmaken van de offerte',
  leadUnsaved: 'De gegevens van deze lead zijn nog niet opgeslagen. Controleer ze en probeer het opnieuw.',
  inQuote: 'Je zit in het offertesysteem.',
  goesTo: (number: string): string => `Wat je toevoegt gaat naar offertemap ${number}.`,
  toQuote: 'Naar de offerte',
  leave: 'Offertesysteem verlaten',
};
