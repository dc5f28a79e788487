export const RAL_TEXTS = {
  ralPick: 'Selecteer je gewenste RAL kleur',
  ralSearch: 'Zoek RAL kleur',
};
