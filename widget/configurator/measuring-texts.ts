export const MEASURING_TEXTS = {
  onRecess: 'Op de dag',
  onRecessHint: 'Tegen de gevel of het kozijn, over de opening heen.',
  inRecess: 'In de dag',
  inRecessHint: 'Tussen de muren. Meet op drie plaatsen: de kleinste maat telt.',
  openingWidth: 'Breedte opening',
  openingHeight: 'Hoogte opening',
  orderWidth: 'Bestelbreedte',
  orderHeight: 'Bestelhoogte',
  useSizes: 'Maten overnemen',
};
