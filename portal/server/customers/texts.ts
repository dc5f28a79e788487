export const texts = {
  mailGone: 'Deze e-mail is intussen opnieuw verstuurd of verwijderd.',
  fixedAddress: 'Deze e-mail kan niet naar een ander adres.',
};
