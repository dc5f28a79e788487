export const customerTexts = {
  firstName: 'Voornaam',
  lastName: 'Achternaam',
  email: 'E-mailadres',
  phone: 'Telefoonnummer',
  postcode: 'Postcode',
  place: 'Plaats',
  company: 'Bedrijfsnaam',
};

export const mailTexts = {
  badge: 'Niet bezorgd',
  undelivered: (subject: string, to: string): string => `De e-mail ‘${subject}’ is niet bezorgd bij ${to}.`,
  notReceived: 'De klant heeft deze offerte niet ontvangen.',
  cause: (error: string): string => `Melding van de mailserver: ${error}`,
  correct: 'Adres corrigeren',
  correctHint: 'Dit wordt ook het adres van de klant.',
  send: 'Versturen',
  retry: 'Opnieuw proberen',
  hide: 'Verbergen',
  queued: 'De e-mail wordt opnieuw verstuurd',
};
