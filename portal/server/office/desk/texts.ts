import { ORDER_LABELS as labels } from '../../../../shared/orders/texts.ts';

export const texts = {
  overtaken: (status: string): string => `Deze bestelling heeft intussen de status '${status}'. Er is niets gewijzigd.`,
  linesName: (day: string): string => `Orderregels ${day}`,
  tooManyLines: (max: number): string =>
    `Een export bevat ten hoogste ${max} regels. Verklein de lijst met een zoekterm of een filter.`,
};

/** The columns of the export by line, in their order. */
export const LINE_HEADINGS = {
  number: labels.number,
  revision: 'Revisie',
  date: labels.date,
  status: labels.status,
  dealer_name: labels.dealer,
  customer_number: 'Klantnummer',
  customer_name: labels.customer,
  position: 'Regel',
  code: 'Code',
  title: 'Omschrijving',
  reference: 'Referentie',
  quantity: 'Aantal',
  width: 'Breedte (mm)',
  height: 'Hoogte of uitval (mm)',
  length: 'Lengte (mm)',
  choices: 'Keuzes',
  remark: labels.comment,
  base: 'Basisprijs',
  surcharge: 'Meerprijzen',
  discount: 'Korting',
  vat: 'BTW in de catalogusprijs',
  agreed: 'Eerder afgesproken',
  net: 'Netto per stuk',
  total: 'Totaal excl. BTW',
  vat_percent: 'BTW %',
};
