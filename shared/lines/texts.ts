export const texts = {
  none: 'N.v.t.',
  chooseAgain: 'Kies wat bij de nieuwe maten past.',
};
