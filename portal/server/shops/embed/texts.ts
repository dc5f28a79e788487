export const texts = {
  unknownShop: 'Deze winkelsleutel is niet bekend. Controleer het attribuut ‘shop’.',
  wrongOrigin: (origin: string): string =>
    `Deze website (${origin.slice(0, 100)}) staat niet bij de toegestane websites van de winkel.`,
};
