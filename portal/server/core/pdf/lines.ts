import type { Column } from 'pdfmake/interfaces';
import type { ConsumerCharge } from '../../../../shared/api/charge.ts';
import type { ConsumerLine, Line, UnpricedLine } from '../../../../shared/api/line.ts';
import { MOUNTINGS } from '../../../../shared/api/mounting.ts';
import { workingDays } from '../../../../shared/orders/lead-time.ts';
import { type Basis, totalOn } from '../../../../shared/pricing/bill.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { ON_REQUEST, priceText } from '../../../../shared/pricing/on-request.ts';
import type { Totals } from '../../../../shared/pricing/totals.ts';
import { vatLabel, vatRows } from '../../../../shared/pricing/vat.ts';
import { rule } from './blocks.ts';
import { type Content, drawing } from './definition.ts';
import { texts } from './texts.ts';
import { GAP, INK, LABEL, MUTED, PAGE_WIDTH, share } from './theme.ts';

/** Which price a document shows: the dealer's without VAT, the consumer's with VAT, or none. */
export type Prices = 'purchase' | 'consumer' | 'none';
type LineWith = { purchase: Line; consumer: ConsumerLine; none: UnpricedLine };

/** A row that is no product, such as assembly. */
export interface ExtraRow {
  title: string;
  note?: string;
  /** Null while it is on request. */
  cents: number | null;
  /** The consumer's VAT rate. */
  percent?: number;
}

export function chargeRows<B extends Basis>(
  charges: (ConsumerCharge & Record<B, number | null>)[],
  basis: B,
): ExtraRow[] {
  return charges.map((charge) => ({
    title: charge.label,
    note: charge.reason,
    cents: charge[basis],
    percent: charge.consumer_vat_percent,
  }));
}

const DRAWING_WIDTH = 136;
const FIGURE_WIDTHS = [30, 62, 76];

/** A title with its figures to the right, and a note under the last. */
function headline(title: Content, figures: string[], width: number, note = ''): Content {
  const columns = figures.map(
    (text, index): Column => ({
      text: note && index === figures.length - 1 ? [text, { text: `\n${note}`, fontSize: 7.5, color: MUTED }] : text,
      width: FIGURE_WIDTHS[index],
      alignment: 'right',
    }),
  );
  const taken = FIGURE_WIDTHS.slice(0, figures.length).reduce((sum, figure) => sum + figure);
  return { columns: [{ width: width - taken, stack: [title] }, ...columns] };
}

export function choicesOf({ summary, part, mounting, lead_days }: UnpricedLine): { title: string; value: string }[] {
  const own = [
    { title: texts.article, value: summary.some(({ value }) => value === part?.code) ? '' : (part?.code ?? '') },
    { title: texts.length, value: part?.length_mm ? `${part.length_mm} mm` : '' },
    { title: texts.mounting, value: mounting ? MOUNTINGS[mounting] : '' },
    { title: texts.leadTime, value: lead_days ? workingDays(lead_days) : '' },
  ];
  return [...summary, ...own.filter(({ title, value }) => value && !summary.some((entry) => entry.title === title))];
}

const choice = ({ title, value }: { title: string; value: string }): Content => ({
  text: [{ text: `${title}: `, color: MUTED }, value],
});

function details(line: UnpricedLine, width: number): Content {
  const choices = choicesOf(line).map(choice);
  const half = Math.ceil(choices.length / 2);
  const columns = [choices.slice(0, half), choices.slice(half)].map((stack) => ({ width: share(2, width), stack }));
  return {
    fontSize: 7.5,
    marginTop: 3,
    stack: [
      { columnGap: GAP, columns },
      ...(line.advice ?? []).map(
        (value): Content => ({ marginTop: 3, stack: [choice({ title: texts.advice, value })] }),
      ),
      line.remark ? { marginTop: 3, stack: [choice({ title: texts.remark, value: line.remark })] } : [],
    ],
  };
}

/**
 * Each line with its drawing and choices. A line stays on one page unless it is longer; the header repeats.
 * `under` gives what stands below a line's choices.
 */
export function linesTable<P extends Prices>(
  lines: LineWith[P][],
  prices: P,
  extras: ExtraRow[] = [],
  under?: (place: number, width: number) => Content,
): Content {
  const shown: Prices = prices;
  const drawn = lines.some((line) => line.drawing);
  const width = drawn ? PAGE_WIDTH - DRAWING_WIDTH - GAP : PAGE_WIDTH;
  const row = (picture: Content, ...stack: Content[]): Content[] => (drawn ? [picture, { stack }] : [{ stack }]);
  const figures = (quantity: number, cents: number | null | undefined): string[] => {
    if (shown === 'none') return [`${quantity}`];
    if (cents == null) return [`${quantity}`, '', ON_REQUEST];
    return [`${quantity}`, formatEuro(cents), formatEuro(cents * quantity)];
  };

  const percents = [
    ...lines.map((line: UnpricedLine & Partial<Line>) => line.consumer_vat_percent),
    ...extras.map(({ percent }) => percent),
  ];
  const mixed = shown === 'consumer' && new Set(percents).size > 1;
  const rate = (percent?: number): string => (mixed && percent !== undefined ? vatLabel(percent) : '');

  const titles = shown === 'none' ? [texts.quantity] : [texts.quantity, texts.unitPrice, texts.amount[shown]];
  const header = row('', { ...LABEL, stack: [headline(texts.description, titles, width)] });
  const products = lines.map((line: UnpricedLine & Partial<Line>, index) => {
    const title: Content = [
      { text: `${index + 1}. ${line.title}`, bold: true },
      line.reference ? { text: line.reference } : [],
    ];
    return row(
      line.drawing ? drawing(DRAWING_WIDTH, line.drawing, { fontSize: 19 }) : '',
      headline(
        title,
        figures(line.quantity, shown === 'purchase' ? line.purchase_cents : line.consumer_cents),
        width,
        rate(line.consumer_vat_percent),
      ),
      details(line, width),
      under?.(index, width) ?? [],
    );
  });
  const others = extras.map(({ title, note, cents, percent }) =>
    row(
      '',
      headline({ text: title, bold: true }, figures(1, cents), width, rate(percent)),
      note ? { text: note, fontSize: 7.5, color: MUTED } : [],
    ),
  );

  return {
    layout: 'lines',
    marginBottom: 10,
    table: {
      headerRows: 1,
      keepWithHeaderRows: products.length + others.length > 0 ? 1 : 0,
      dontBreakRows: true,
      widths: drawn ? [DRAWING_WIDTH, width] : [width],
      body: [header, ...products, ...others],
    },
  };
}

/** The totals, kept together at the right. `after` is for what follows from them, such as a deposit. */
export function totalsBlock(totals: Totals, after: [label: string, cents: number][] = []): Content {
  const width = share(2);
  const row = (label: string, cents: number | null): Content => ({
    marginBottom: 2,
    columns: [
      { text: label, width: width - 110 },
      { text: priceText(cents), width: 110, alignment: 'right' },
    ],
  });
  const { discount_cents: discount, total_cents: total } = totals;
  const sums: Content = [
    discount
      ? { marginBottom: 5, stack: [row(texts.beforeDiscount, total + discount), row(texts.discount, -discount)] }
      : [],
    {
      marginBottom: 3,
      stack: [
        row(texts.subtotal, totals.subtotal_cents),
        ...vatRows(totals).map(({ label, cents }) => row(label, cents)),
      ],
    },
  ];
  return {
    unbreakable: true,
    margin: [PAGE_WIDTH - width, 0, 0, 10],
    stack: [
      totals.on_request ? [] : sums,
      rule(width, INK),
      { marginTop: 6, fontSize: 11.5, bold: true, stack: [row(texts.total, totalOn(totals, 'consumer_cents'))] },
      { color: MUTED, stack: after.map(([label, cents]) => row(label, cents)) },
    ],
  };
}
