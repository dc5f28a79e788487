import { ChartNoAxesColumn } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getShopCounts, type ProductCounts } from '../../../shared/api/shops/counts.ts';
import { formatNumber } from '../../../shared/text/numbers.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { Card } from '../kit/Card.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Table } from '../kit/Table.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { texts } from './texts.ts';

const PERIODS = [7, 30, 90, 365];
const percent = new Intl.NumberFormat('nl-NL', { style: 'percent' });

const nameOf = ({ step, title }: ProductCounts['stops'][number]): string => title ?? texts.formerStep(step);
const mostOf = ({ stops }: ProductCounts): ProductCounts['stops'][number] | undefined =>
  stops.toSorted((a, b) => b.count - a.count)[0];

function Share({ count, of }: { count: number; of: number }): ReactElement {
  return (
    <span className="nowrap">
      {formatNumber(count)}{' '}
      {count > 0 && count <= of && <span className="muted small">({percent.format(count / of)})</span>}
    </span>
  );
}

function Product({ counts }: { counts: ProductCounts }): ReactElement {
  const most = mostOf(counts);
  return (
    <div>
      {counts.title}
      {most && <p className="muted small">{texts.mostStopped(nameOf(most))}</p>}
    </div>
  );
}

function Stops({ counts }: { counts: ProductCounts }): ReactElement {
  const most = mostOf(counts);
  if (!most) return <p className="muted">{texts.noStops}</p>;
  return (
    <ol className="plain-list shop-stops" aria-label={texts.stops}>
      {counts.stops.map((stop) => (
        <li key={stop.step}>
          <span>{texts.stoppedAt(nameOf(stop))}</span>
          <span className="shop-bar" style={{ width: `${(100 * stop.count) / most.count}%` }} />
          <Share count={stop.count} of={counts.started} />
        </li>
      ))}
    </ol>
  );
}

export function Counts({ on }: { on: boolean }): ReactElement {
  const [days, setDays] = useState(30);
  const query = useQuery(getShopCounts, { days });
  return (
    <Card
      title={texts.visitors}
      subtitle={on ? texts.visitorsText : texts.notCounting}
      flush
      actions={
        <Select label={texts.period} hideLabel value={days} onValue={(value) => setDays(Number(value))}>
          {PERIODS.map((period) => (
            <option key={period} value={period}>
              {texts.lastDays(period)}
            </option>
          ))}
        </Select>
      }
    >
      <Loaded query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState icon={ChartNoAxesColumn} title={texts.noVisitors} />
          ) : (
            <Table
              label={texts.visitors}
              rows={rows}
              rowKey={({ product }) => product}
              expand={(counts) => <Stops counts={counts} />}
              columns={[
                { title: texts.product, cell: (row) => <Product counts={row} /> },
                { title: texts.started, align: 'right', cell: ({ started }) => formatNumber(started) },
                {
                  title: texts.finished,
                  align: 'right',
                  cell: (row) => <Share count={row.finished} of={row.started} />,
                },
                { title: texts.asked, align: 'right', cell: (row) => <Share count={row.asked} of={row.started} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
