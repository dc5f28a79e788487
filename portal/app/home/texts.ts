export const texts = {
  title: 'Wat wil je doen?',
  subtitle: 'Stel een product op maat samen, of bestel losse onderdelen.',
  products: 'Producten',
  parts: 'Onderdelen',
  partsText: 'Motoren, zenders, profielen en kleinmateriaal, per stuk of op lengte.',
  deliveryTime: (time: string): string => `Levertijd ${time}`,
};
