export const assumedTexts = {
  title: 'Aangenomen keuzes',
  subtitle: 'Dit is de klant niet gevraagd. Loop het samen na voordat je de offerte verstuurt of laat tekenen.',
  confirm: 'Keuzes bevestigen',
  confirmAll: (count: number): string => `${count === 2 ? 'Beide' : `Alle ${count}`} producten bevestigen`,
};
