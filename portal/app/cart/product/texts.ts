export const texts = {
  title: 'Product samenstellen',
  back: 'Terug zonder opslaan',
};
