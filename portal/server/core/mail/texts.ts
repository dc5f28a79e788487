export const texts = {
  undelivered: 'E-mail niet bezorgd',
  notDelivered: (subject: string, to: string): string => `De e-mail ‘${subject}’ is niet bezorgd bij ${to}.`,
  checkAddress: 'Controleer het adres.',
  view: 'Bekijk in het portaal',
};
