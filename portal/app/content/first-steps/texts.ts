export const texts = {
  title: 'Aan de slag',
  progress: (done: number, all: number): string => `${done} van ${all} klaar`,
  done: 'Klaar',
  close: 'Verbergen',
  closeQuestion: 'Deze stappen verbergen?',
  closeText: 'Je ziet ze dan niet meer. Alles blijft bereikbaar via het menu.',
  back: 'Alle stappen',
};
