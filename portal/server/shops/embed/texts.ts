export const texts = {
  unknownShop: 'Deze winkelsleutel is niet bekend. Controleer het attribuut ‘shop’.',
  closed: 'Online samenstellen kan hier op dit moment niet. Neem gerust contact met ons op.',
  unknownProduct: (slug: string): string => `Het product '${slug}' is hier niet beschikbaar.`,
  unknownStep: (code: string): string => `De stap '${code}' bestaat niet.`,
  wrongOrigin: (origin: string): string =>
    `Deze website (${origin.slice(0, 100)}) staat niet bij de toegestane websites van de winkel.`,
};
