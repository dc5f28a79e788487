import { customerName } from '../../../../shared/api/customers/customers.ts';
import { totalOf } from '../../../../shared/payments/reductions.ts';
import type { Sums, VatRate } from '../../../../shared/pricing/totals.ts';
import { vatLabel } from '../../../../shared/pricing/vat.ts';
import type { OutputCell, OutputSheet } from '../../core/sheets/write.ts';
import { summed } from './entries.ts';
import type { Books, Subject } from './read-books.ts';
import { KINDS, texts } from './texts.ts';

type Entry = Subject & { day: string; kind: keyof typeof KINDS; rates: VatRate[] };
type Column<T> = [heading: string, cell: (entry: T) => OutputCell];

const SUBJECT: Column<Entry>[] = [
  [texts.date, ({ day }) => ({ date: day })],
  [texts.kind, ({ kind }) => KINDS[kind]],
  [texts.quote, ({ quote }) => quote],
  [texts.order, ({ order }) => order],
  [texts.customer, ({ customer }) => customerName(customer)],
];

const ADDRESS: Column<Entry>[] = [
  [texts.company, ({ customer }) => customer.company],
  [texts.address, ({ customer }) => `${customer.street_name} ${customer.house_number}`.trim()],
  [texts.postcode, ({ customer }) => customer.postcode],
  [texts.place, ({ customer }) => customer.place],
  [texts.country, ({ customer }) => customer.country],
];

function rateColumns(percent: number): Column<Entry>[] {
  const cell =
    (name: keyof Sums): Column<Entry>[1] =>
    ({ rates }) => {
      const rate = rates.find((own) => own.percent === percent);
      return rate && { cents: rate[name] };
    };
  return [
    [texts.base(percent), cell('subtotal_cents')],
    [vatLabel(percent), cell('vat_cents')],
  ];
}

function table<T>(name: string, entries: T[], columns: Column<T>[]): OutputSheet {
  const rows = entries.map((entry) => columns.map(([, cell]) => cell(entry)));
  return { name, rows: [columns.map(([heading]) => heading), ...rows] };
}

const ratesIn = (entries: Entry[]): VatRate[] => summed(entries.flatMap(({ rates }) => rates));

function summary(name: string, entries: Entry[], excess = 0): OutputCell[][] {
  const row = (label: string, rates: Sums[], more = 0): OutputCell[] => {
    const sum = (key: keyof Sums): number => rates.reduce((total, rate) => total + rate[key], 0);
    return [
      name,
      label,
      { cents: sum('subtotal_cents') },
      { cents: sum('vat_cents') },
      { cents: sum('total_cents') + more },
    ];
  };
  const rates = ratesIn(entries);
  return [
    ...rates.map((rate) => row(vatLabel(rate.percent), [rate])),
    ...(excess ? [row(texts.excess, [], excess)] : []),
    row(texts.all, rates, excess),
  ];
}

/** The two lists are plain tables, without titles or sums, so that they can be filtered and imported. */
export function sheetsOf({ sales, receipts }: Books, title: string): OutputSheet[] {
  const perRate = ratesIn([...sales, ...receipts]).flatMap(({ percent }) => rateColumns(percent));
  const excess = receipts.reduce((sum, { excess_cents }) => sum + excess_cents, 0);
  return [
    table(texts.sales, sales, [
      ...SUBJECT,
      [texts.total, ({ rates }) => ({ cents: totalOf(rates) })],
      ...perRate,
      ...ADDRESS,
    ]),
    table(texts.receipts, receipts, [
      ...SUBJECT,
      [texts.amount, ({ cents }) => ({ cents })],
      ...perRate,
      [texts.excess, ({ excess_cents: cents }) => (cents ? { cents } : null)],
      [texts.method, ({ method }) => method],
      [texts.reference, ({ reference }) => reference],
      [texts.note, ({ note }) => note],
    ]),
    {
      name: texts.summary,
      over: [title, ...texts.smallPrint],
      rows: [texts.summaryHeadings, ...summary(texts.sales, sales), ...summary(texts.receipts, receipts, excess)],
    },
  ];
}
