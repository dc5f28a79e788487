export const texts = {
  unknownCategory: 'Deze categorie bestaat niet (meer).',
};
