export const texts = {
  here: 'Teken hier',
  useName: 'Teken met naam',
  clear: 'Wissen',
};
