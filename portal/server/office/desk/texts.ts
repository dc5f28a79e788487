export const texts = {
  overtaken: (status: string): string => `Deze bestelling heeft intussen de status '${status}'. Er is niets gewijzigd.`,
  notToMake: (status: string): string => `Een bestelling met de status '${status}' mag niet worden gemaakt.`,
  nothingToMake: 'Deze lijst bevat geen bestellingen die gemaakt mogen worden.',
  tooManySheets: (orders: number, lines: number): string =>
    `Eén PDF bevat ten hoogste ${orders} bestellingen en ${lines} regels. Verklein de lijst met een filter.`,
  sheet: 'Productiebon',
  sheets: (day: string): string => `Productiebonnen ${day}`,
  printed: (moment: string): string => `Afgedrukt op ${moment}`,
  pieces: 'Aantal stuks',
  unconfirmed: 'Nog niet bevestigd: de dealer kan deze bestelling nog annuleren.',
  position: (number: string, place: number, count: number): string => `${number} · regel ${place} van ${count}`,
  checks: ['Gemaakt', 'Gecontroleerd', 'Verpakt'],
};
