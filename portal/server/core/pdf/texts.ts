import { VAT_PERCENT } from '../../../../shared/pricing/money.ts';

export const texts = {
  page: (page: number, pages: number): string => `Pagina ${page} van ${pages}`,
  kvk: 'KvK',
  btw: 'BTW',
  iban: 'IBAN',
  description: 'Omschrijving',
  quantity: 'Aantal',
  unitPrice: 'Stukprijs',
  amount: { purchase: 'Excl. BTW', consumer: 'Incl. BTW' },
  mounting: 'Type montage',
  article: 'Artikel',
  length: 'Lengte',
  remark: 'Opmerking',
  advice: 'Let op',
  leadTime: 'Levertijd',
  beforeDiscount: 'Totaal voor korting',
  discount: 'Korting',
  subtotal: 'Subtotaal excl. BTW',
  vat: `BTW ${VAT_PERCENT}%`,
  total: 'Totaal incl. BTW',
};
