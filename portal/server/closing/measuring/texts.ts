export const texts = {
  notWaiting: 'Deze bestelling wacht niet (meer) op inmeten.',
  changedElsewhere: 'Iemand anders heeft de maten intussen gewijzigd. Controleer ze opnieuw.',
  lineGone: 'Deze regel staat niet in de bestelling.',
  noSizes: 'Van dit product kunnen de maten niet worden aangepast. Neem contact op met de binnendienst.',
  onlySizes: 'Na ondertekening kunnen alleen de maten veranderen, en de keuzes die daarbij niet meer passen.',
  tooMany: (count: number): string => `Deze regel heeft ${count} stuks.`,
  full: 'Deze bestelling kan niet nog meer regels krijgen.',
};
