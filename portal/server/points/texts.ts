export const texts = {
  earned: (order: string): string => `Bestelling ${order} geleverd`,
  reversed: (order: string): string => `Levering van bestelling ${order} teruggedraaid`,
  unknownDealer: 'Deze dealer bestaat niet.',
  tooFew: (balance: number): string => `Het saldo is ${balance} punten; je kunt niet meer afboeken.`,
  tooMany: 'Het saldo wordt hiermee te hoog.',
};
