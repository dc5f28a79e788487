/** Apart from the kit's other texts, since the first screen loads these. */
export const frameTexts = {
  offline: 'Geen verbinding',
  offlineText: 'Deze pagina opent vanzelf zodra er weer internet is.',
  crashed: 'Er ging iets mis.',
  crashedText: 'Deze pagina kon niet worden getoond. Wat al was opgeslagen, is bewaard.',
  brand: 'Lamel',
  retry: 'Opnieuw proberen',
  notLoaded: 'Niet geladen.',
  close: 'Sluiten',
  sure: 'Weet je het zeker?',
  notFound: 'Pagina bestaat niet.',
  notFoundText: 'Het adres klopt niet, of wat je zoekt is verwijderd.',
  home: 'Naar de startpagina',
};
