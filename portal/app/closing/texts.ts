export const padTexts = {
  here: 'Teken hier',
  useName: 'Teken met naam',
  clear: 'Wissen',
};
