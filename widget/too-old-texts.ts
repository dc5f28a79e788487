export const TOO_OLD = {
  sentence: 'Deze browser is te oud voor deze pagina. Een bijgewerkte browser of een ander apparaat helpt.',
  contact: 'Contact opnemen kan ook:',
};
