export const texts = {
  breakdown: 'Prijsopbouw',
  net: 'netto',
  netNote: 'Over netto bedragen geldt geen korting.',
  listPrice: (withVat: boolean): string => `Adviesprijs ${withVat ? 'incl.' : 'excl.'} BTW`,
  discount: (basisPoints: number): string => `Jouw korting, ${String(basisPoints / 100).replace('.', ',')}%`,
  vatOut: 'BTW over het restant',
  purchase: 'Stukprijs excl. BTW',
  range: (min: number, max: number): string => `Min: ${min}, Max: ${max}`,
  choose: 'Kies een optie',
};
