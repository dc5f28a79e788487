import type { ReactElement } from 'react';
import type { Turnover } from '../../../../shared/api/office/oversight.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { daysOfMonth } from '../../../../shared/text/dates.ts';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Table } from '../../kit/Table.tsx';
import { texts } from './texts.ts';

type Month = Turnover['months'][number];

const STEPS = 4;
const short = new Intl.NumberFormat('nl-NL', { style: 'currency', currency: 'EUR', maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat('nl-NL', { style: 'percent' });

function monthName({ month }: Month, format: Intl.DateTimeFormatOptions = { month: 'long', year: 'numeric' }): string {
  return new Date(month).toLocaleDateString('nl-NL', { ...format, timeZone: 'UTC' });
}

const ordersOf = ({ month }: Month): string => `/beheer/bestellingen?${new URLSearchParams(daysOfMonth(month))}`;

/** The round amount between two lines of the grid. */
function gridStep(highest: number): number {
  const least = Math.max(highest / STEPS, 100);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 2.5, 5].find((factor) => factor * power >= least) ?? 10);
}

/** A list of links, so that each month is read out, reached by keyboard and leads to its orders. */
export function MonthChart({ months }: Pick<Turnover, 'months'>): ReactElement {
  const highest = Math.max(...months.flatMap(({ cents, year_before_cents }) => [cents, year_before_cents]));
  const step = gridStep(highest);
  const lines = Math.max(1, Math.ceil(highest / step));
  const compares = months.some(({ year_before_cents }) => year_before_cents > 0);
  const height = (cents: number): { height: string } => ({ height: `${(100 * cents) / (lines * step)}%` });
  return (
    <>
      <div className="overview-chart">
        <div className="overview-grid" aria-hidden="true">
          {Array.from({ length: lines + 1 }, (_, line) => (lines - line) * step).map((cents) => (
            <div key={cents}>
              <span>{short.format(cents / 100)}</span>
            </div>
          ))}
        </div>
        <ol className="plain-list overview-months" aria-label={texts.byMonth}>
          {months.map((month) => (
            <li key={month.month}>
              <a href={ordersOf(month)}>
                {compares && <span className="overview-bar overview-before" style={height(month.year_before_cents)} />}
                <span className="overview-bar" style={height(month.cents)} />
                <span className="overview-tip">
                  <span>{monthName(month)} </span>
                  <strong>{formatEuro(month.cents)} </strong>
                  <span>{texts.orderCount(month.orders)} </span>
                  {compares && <span>{`${texts.yearBefore}: ${formatEuro(month.year_before_cents)}`}</span>}
                </span>
              </a>
              <span className="overview-month" aria-hidden="true">
                {monthName(month, { month: 'short' })}
              </span>
            </li>
          ))}
        </ol>
      </div>
      {compares && (
        <p className="row muted small overview-legend" aria-hidden="true">
          <span className="overview-bar" /> {texts.thisPeriod}
          <span className="overview-bar overview-before" /> {texts.yearBefore}
        </p>
      )}
    </>
  );
}

export function MonthTable({ months }: Pick<Turnover, 'months'>): ReactElement {
  return (
    <Table<Month>
      label={texts.byMonth}
      rows={months}
      rowKey={({ month }) => month}
      href={ordersOf}
      columns={[
        { title: texts.month, cell: (month) => monthName(month) },
        { title: texts.orders, align: 'right', cell: ({ orders }) => orders },
        { title: texts.turnover, align: 'right', cell: ({ cents }) => <Money cents={cents} /> },
        { title: texts.yearBefore, align: 'right', cell: (month) => <Money cents={month.year_before_cents} /> },
      ]}
    />
  );
}

export function ProductChart({ products }: Pick<Turnover, 'products'>): ReactElement {
  const total = products.reduce((sum, { cents }) => sum + cents, 0) || 1;
  return (
    <ol className="plain-list stack overview-products" aria-label={texts.byProduct}>
      {products.map(({ title, cents }) => (
        <li key={title}>
          <span>
            {title} <span className="muted small">{percent.format(cents / total)}</span>
          </span>
          <Money cents={cents} />
          <span className="overview-track">
            <span className="overview-bar" style={{ width: `${Math.max(0, (100 * cents) / total)}%` }} />
          </span>
        </li>
      ))}
    </ol>
  );
}
