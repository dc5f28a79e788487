export const texts = {
  title: 'Gesimuleerde betaalpagina',
  noMoney: 'Er wordt geen echt geld betaald.',
  methods: ['Betaal met iDEAL', 'Betaal met Bancontact', 'Betaal met een creditcard'],
  cancel: 'Annuleren',
  mishaps: 'Speel een storing',
  silent: 'Betaal, en verlies de webhook',
  uncleared: 'De bank controleert nog',
  declined: 'De bank weigert',
  closed: 'Deze betaallink is al gebruikt of verlopen.',
  back: 'Terug',
  impossible: 'Dat kan bij deze betaling niet meer.',
};
