import type { ReactElement } from 'react';
import type { PartRow } from '../../../../shared/api/catalogue/admin.ts';
import { formatShare } from '../../../../shared/catalogue/compare-grids.ts';
import { formatDecimal } from '../../../../shared/pricing/amount-input.ts';
import type { Column } from '../../kit/Table.tsx';
import { StateBadge } from '../DraftNotice.tsx';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

function price({ price, live_price, unit, per, on_request, net }: PartRow): ReactElement {
  if (on_request) return <span>{texts.onRequest}</span>;
  const change =
    live_price &&
    live_price !== price &&
    `${texts.was(formatDecimal(live_price))} (${formatShare(Number(price) / Number(live_price) - 1)})`;
  return (
    <span>
      € {formatDecimal(price)} <span className="muted">{texts.per(per ?? unit)}</span>
      <span className="catalogue-note">{[change, net && texts.netShort].filter(Boolean).join(' · ')}</span>
    </span>
  );
}

export const partColumns: Column<PartRow>[] = [
  { title: texts.code, nowrap: true, cell: ({ code }) => code },
  {
    title: texts.name,
    cell: ({ name, category }) => (
      <span>
        {name}
        <span className="catalogue-note">{category.replaceAll('>', '›')}</span>
      </span>
    ),
  },
  { title: texts.price, align: 'right', nowrap: true, cell: price },
  { title: common.status, cell: ({ state }) => <StateBadge state={state} /> },
];
