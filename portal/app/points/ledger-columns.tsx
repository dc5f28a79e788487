import type { PointEntry } from '../../../shared/api/points/points.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import type { Column } from '../kit/Table.tsx';
import './points.css';
import { texts } from './texts.ts';

/** `orders` is the list that opens an entry's order; without it the description is only text. */
export function ledgerColumns(orders?: string): Column<PointEntry>[] {
  return [
    {
      title: texts.description,
      cell: ({ order_id, description }) =>
        orders && order_id ? <a href={`${orders}?order=${order_id}`}>{description}</a> : description,
    },
    { title: texts.date, sort: 'created_at', nowrap: true, cell: ({ created_at }) => formatDate(created_at) },
    {
      title: texts.points,
      sort: 'points',
      align: 'right',
      cell: ({ points }) => <strong className={points > 0 ? 'points-gain' : undefined}>{texts.signed(points)}</strong>,
    },
    { title: texts.balance, align: 'right', cell: ({ balance }) => texts.plain(balance) },
  ];
}
