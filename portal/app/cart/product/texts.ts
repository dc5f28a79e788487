export const texts = {
  title: 'Product samenstellen',
  back: 'Terug zonder opslaan',
  breakdown: 'Prijsopbouw',
  net: 'netto',
  netNote: 'Over netto bedragen geldt geen korting.',
  listPrice: (withVat: boolean): string => `Adviesprijs ${withVat ? 'incl.' : 'excl.'} BTW`,
  discount: (basisPoints: number): string => `Jouw korting, ${String(basisPoints / 100).replace('.', ',')}%`,
  vatOut: 'BTW over het restant',
  purchase: 'Stukprijs excl. BTW',
};
