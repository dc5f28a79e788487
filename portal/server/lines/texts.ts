import { formatEuro } from '../../../shared/pricing/money.ts';

export const texts = {
  unknownProduct: 'Dit product is niet (meer) leverbaar.',
  unknownPart: 'Dit onderdeel is niet (meer) leverbaar.',
  noPrice: 'Hiervoor is geen geldige prijs bekend. Neem contact op met de binnendienst.',
  onRequest: 'De prijs hiervan is op aanvraag. Neem contact op met de binnendienst.',
  lapsed: 'Vervalt',
  lengthNeeded: 'Vul de lengte in millimeters in.',
  soldDifferently: 'Dit onderdeel wordt per stuk verkocht, niet op lengte.',
  twice: 'Deze regel staat twee keer in het verzoek.',
  pricesChanged: 'De prijs is intussen gewijzigd. Controleer de nieuwe prijs en bevestig opnieuw.',
  noLongerMakeable: (reason: string): string => `Kan zo niet meer gemaakt worden. ${reason}`,
  priceChanged: (from: number, to: number): string =>
    `De stukprijs is gewijzigd van ${formatEuro(from)} naar ${formatEuro(to)}.`,
  answersChanged: (changes: string[]): string => `Door een nieuwe catalogus is gewijzigd: ${changes.join(', ')}.`,
};
