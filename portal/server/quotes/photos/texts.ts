export const texts = {
  noFiles: 'Kies een bestand.',
};
