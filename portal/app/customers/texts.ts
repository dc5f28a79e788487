export const customerTexts = {
  firstName: 'Voornaam',
  lastName: 'Achternaam',
  email: 'E-mailadres',
  phone: 'Telefoonnummer',
  postcode: 'Postcode',
  place: 'Plaats',
  company: 'Bedrijfsnaam',
};
