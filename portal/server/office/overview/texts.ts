export const texts = {
  parts: 'Onderdelen',
  otherProducts: 'Overige producten',
  noLongerFailed: 'Deze e-mail is intussen verstuurd of verwijderd.',
};
