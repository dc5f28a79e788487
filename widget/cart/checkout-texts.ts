export const CHECKOUT_TEXTS = {
  checkoutIntro: 'Vrijblijvend: je bestelt nog niets.',
  firstName: 'Voornaam',
  lastName: 'Achternaam',
  email: 'E-mailadres',
  phone: 'Telefoon',
  postcode: 'Postcode',
  place: 'Plaats',
  comment: 'Opmerking',
  consent: 'Ik geef toestemming om over deze aanvraag contact met mij op te nemen.',
  send: 'Aanvraag versturen',
};
