/** What the stores say themselves; the other refusals come from the engine or the server. */
export const STORE_TEXTS = {
  mounting: 'Type montage',
  reference: 'Referentie',
  quantity: 'Aantal',
  referenceRequired: 'Vul een referentie in.',
  referenceTooLong: (max: number): string => `Een referentie is tekst van ten hoogste ${max} tekens.`,
  lineGone: 'Deze regel staat niet meer in de winkelwagen.',
  lineChanged: 'Deze regel is intussen op een andere plek gewijzigd. Sla opnieuw op om jouw invoer te houden.',
  wrongQuantity: 'Verbeter eerst het gemarkeerde aantal.',
  cartChanged: 'De winkelwagen is intussen gewijzigd. Controleer hem en probeer het opnieuw.',
  tooManyLines: (max: number): string => `De winkelwagen kan ten hoogste ${max} regels bevatten.`,
  priceChanged: (from: string, to: string): string => `De stukprijs is gewijzigd van ${from} naar ${to}.`,
  repaired: 'Deze regel was beschadigd en is hersteld. Controleer het aantal en de referentie.',
};
