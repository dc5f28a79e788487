export const KEYS_TEXTS = {
  keyNext: 'Bevestig de stap',
  keyOption: 'Kies een optie',
  keySearch: 'Zoek in een lange lijst',
  keyBack: 'Vorige stap',
  keyLeave: 'Laat de stap zoals hij was',
  keyAdd: 'Voeg het product toe',
};
