export const customerTexts = {
  firstName: 'Voornaam',
  lastName: 'Achternaam',
  email: 'E-mailadres',
  phone: 'Telefoonnummer',
  company: 'Bedrijfsnaam',
};

export const pickerTexts = {
  none: 'Je hebt nog geen lead geselecteerd',
  elsewhere: 'Lead via e-mail, whatsapp of telefoon',
  title: 'Kies een lead',
  search: 'Zoek op naam, plaats, e-mail of telefoon',
  loading: 'Laden…',
  noOptions: 'Geen leads gevonden.',
  unknown: (id: number): string => `Lead ${id}`,
};
