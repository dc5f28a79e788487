import { Coins } from 'lucide';
import type { ReactElement } from 'react';
import { listPoints } from '../../../shared/api/points/points.ts';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useList } from '../kit/useList.ts';
import { ledgerColumns } from './ledger-columns.tsx';
import { texts } from './texts.ts';

export default function PointsPage(): ReactElement {
  const list = useList(listPoints);
  const { data } = list;
  return (
    <>
      <PageHeader title={texts.title} />
      <section className="card points-balance">
        <Icon icon={Coins} size={32} />
        <div>
          <h2 className="muted">{texts.yourBalance}</h2>
          <p className="points-figure">{data ? texts.amount(data.balance) : '–'}</p>
        </div>
        <p className="muted">{data && texts.rate(data.points_per_100_euro)}</p>
      </section>
      <DataTable
        label={texts.ledger}
        list={list}
        rowKey={({ id }) => id}
        empty={{ icon: Coins, title: texts.empty }}
        columns={ledgerColumns('/mijn-bestellingen')}
      />
    </>
  );
}
