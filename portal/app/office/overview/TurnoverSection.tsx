import { ChartColumn } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getTurnover, type Turnover } from '../../../../shared/api/office/oversight.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { MonthChart, MonthTable, ProductChart } from './charts.tsx';
import { texts } from './texts.ts';

function Charts({ months, products }: Turnover): ReactElement {
  const [asTable, setAsTable] = useState(false);
  const sum = (field: 'cents' | 'orders'): number => months.reduce((total, month) => total + month[field], 0);
  if (sum('orders') === 0) {
    return (
      <Card flush>
        <EmptyState icon={ChartColumn} title={texts.noTurnover} />
      </Card>
    );
  }
  return (
    <div className="split">
      <Card
        title={texts.byMonth}
        flush={asTable}
        subtitle={
          <>
            <Money cents={sum('cents')} /> · {texts.orderCount(sum('orders'))}
          </>
        }
        actions={
          <Button small variant="ghost" onClick={() => setAsTable(!asTable)}>
            {asTable ? texts.showChart : texts.showTable}
          </Button>
        }
      >
        {asTable ? <MonthTable months={months} /> : <MonthChart months={months} />}
      </Card>
      <Card title={texts.byProduct}>
        <ProductChart products={products} />
      </Card>
    </div>
  );
}

export function TurnoverSection(): ReactElement {
  const [year, setYear] = useState('');
  const query = useQuery(getTurnover, year ? { year: Number(year) } : {});
  return (
    <section className="stack" aria-busy={query.loading}>
      <div className="row row-between">
        <div>
          <h2>{texts.turnover}</h2>
          <p className="muted small">{texts.turnoverHint}</p>
        </div>
        <Select label={texts.period} hideLabel value={year} onValue={setYear}>
          <option value="">{texts.lastMonths}</option>
          {query.data?.years.map((known) => (
            <option key={known}>{known}</option>
          ))}
        </Select>
      </div>
      <Loaded query={query} lines={10} inline>
        {(turnover) => <Charts {...turnover} />}
      </Loaded>
    </section>
  );
}
