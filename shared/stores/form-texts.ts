export const FORM_TEXTS = {
  overwrite: 'Toch opslaan',
  arrived: 'Je vorige poging is toch aangekomen. Wat je daarna hebt gewijzigd, is niet verwerkt.',
  proceed: 'Verder zonder die wijzigingen',
  arrivedEarlier: 'Je vorige poging is toch aangekomen. Controleer dat voordat je dit opnieuw verstuurt.',
};
