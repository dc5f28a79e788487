import type { PriceLine } from '../../../shared/api/orders/price-line.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import type { Content } from '../core/pdf/definition.ts';
import { MUTED } from '../core/pdf/theme.ts';
import { priceTexts as texts } from './texts.ts';

const WIDTH = 270;
const AMOUNT_WIDTH = 62;
/** So that its amounts stand under the unit price. */
const RIGHT = 76;

/** From the book to the net price of one piece, under a line of the confirmation that is `width` wide. */
export function priceBlock(lines: PriceLine[], width: number): Content {
  const listed = lines.filter(({ kind }) => kind === 'base' || kind === 'surcharge');
  const sum = (rows: PriceLine[]): number => rows.reduce((total, { cents }) => total + cents, 0);
  const row = (label: string, cents: number, bold = false): Content => ({
    bold,
    columns: [
      { text: label, width: WIDTH - AMOUNT_WIDTH, alignment: 'right', color: MUTED },
      { text: formatEuro(cents), width: AMOUNT_WIDTH, alignment: 'right' },
    ],
  });
  const own = ({ label, cents, net }: PriceLine): Content => row(net ? texts.noDiscount(label) : label, cents);
  const list = lines.some(({ kind }) => kind === 'vat') ? texts.listWithVat : texts.list;
  return {
    fontSize: 7.5,
    margin: [width - WIDTH - RIGHT, 5, 0, 0],
    stack: [
      ...listed.map(own),
      listed.length > 1 ? row(list, sum(listed), true) : [],
      ...lines.filter((line) => !listed.includes(line)).map(own),
      row(texts.net, sum(lines), true),
    ],
  };
}
