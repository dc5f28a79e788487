export const texts = {
  cart: 'Winkelwagen',
};
