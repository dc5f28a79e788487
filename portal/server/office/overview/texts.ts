export const texts = {
  parts: 'Onderdelen',
  charges: 'Bijkomende kosten',
  otherProducts: 'Overige producten',
  noLongerFailed: 'Deze e-mail is intussen verstuurd of verwijderd.',
};
