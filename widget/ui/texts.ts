export const texts = { close: 'Sluiten', yes: 'Ja', no: 'Nee', loading: 'Laden...', optional: '(optioneel)' };
