import type { ReactElement } from 'react';
import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Facts } from '../../kit/Facts.tsx';
import type { Column } from '../../kit/Table.tsx';
import '../catalogue.css';
import './cases.css';
import { texts } from './texts.ts';

export function ListedPrice({ price }: { price: CaseRow['found'] }): ReactElement {
  if (typeof price !== 'string') return <Money cents={price} />;
  return <span>{price === 'unmakeable' ? texts.unmakeable : texts.onRequest}</span>;
}

export function Answers({ summary }: Pick<CaseRow, 'summary'>): ReactElement {
  return <Facts columns={4} facts={summary.map(({ title, value }) => [title, value])} />;
}

/** The choices that tell two cases of one size apart. */
function choicesOf({ summary, sizes }: CaseRow): string {
  const measures = sizes.split(' ');
  return summary
    .filter(({ value }) => !measures.includes(value.split(' ')[0] ?? '') && !/^(nee|0( .*)?)$/i.test(value))
    .map(({ title, value }) => (/^ja$/i.test(value) ? title : value))
    .join(' · ');
}

export const caseColumns: Column<CaseRow>[] = [
  {
    title: texts.case,
    cell: (row) => (
      <span>
        <strong>{row.title}</strong> <span className="nowrap">{row.sizes}</span>
        <span className="catalogue-note cases-choices">{(!row.holds && row.reason) || choicesOf(row)}</span>
      </span>
    ),
  },
  { title: texts.price, align: 'right', nowrap: true, cell: ({ price }) => <ListedPrice price={price} /> },
  {
    title: texts.found,
    align: 'right',
    nowrap: true,
    cell: ({ holds, found }) =>
      holds ? (
        <Badge tone="success">{texts.holds}</Badge>
      ) : (
        <strong className="cases-differs">{found === null ? texts.unrun : <ListedPrice price={found} />}</strong>
      ),
  },
];

export function CaseDetails({ summary, lines, reason }: CaseRow): ReactElement {
  return (
    <div className="stack">
      {reason && <p>{reason}</p>}
      {lines.length > 0 && (
        <div className="cases-lines">
          <Facts facts={lines.map(({ label, cents }) => [label, formatEuro(cents)])} />
        </div>
      )}
      <Answers summary={summary} />
    </div>
  );
}
