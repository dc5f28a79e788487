import { RefreshCw } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { AssemblyLine, Supply } from '../../../shared/api/assembly/assembly-order.ts';
import { MOUNTINGS } from '../../../shared/api/mounting.ts';
import { replaceable } from '../../../shared/assembly/status.ts';
import { linesToFit } from '../../../shared/assembly/texts.ts';
import { ORDER_LABELS } from '../../../shared/orders/texts.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { type Column, Table } from '../kit/Table.tsx';
import type { JobProps } from './job-props.ts';
import { ReplaceDialog } from './ReplaceDialog.tsx';
import { texts as pageTexts, productTexts as texts } from './texts.ts';

/** What must be in the van, counted by product. */
export function ToFitList({ lines }: { lines: AssemblyLine[] }): ReactElement {
  const counts = new Map<string, number>();
  for (const { part, title, quantity } of lines) {
    const name = part ? texts.part : title;
    counts.set(name, (counts.get(name) ?? 0) + quantity);
  }
  return (
    <ul className="plain-list assembly-counts">
      {[...counts].map(([name, count]) => (
        <li key={name}>
          <strong>{count}×</strong> {name}
        </li>
      ))}
    </ul>
  );
}

export function ToFitCard({ job }: Pick<JobProps, 'job'>): ReactElement {
  return (
    <Card title={texts.toFit}>
      <ToFitList lines={linesToFit(job.order_items)} />
    </Card>
  );
}

function Reference({ line, job }: { line: AssemblyLine } & Pick<JobProps, 'job'>): ReactElement {
  const { reference, replaced, quantity, replacement_in } = line;
  return (
    <span className="row">
      {reference || '–'}
      {replacement_in && <Badge tone="info">{texts.replacement}</Badge>}
      {replaced > 0 && <Badge>{texts.replaced(replaced, quantity)}</Badge>}
      {job.misfits.some(({ line_id }) => line_id === line.id) && <Badge tone="danger">{texts.misfit}</Badge>}
    </span>
  );
}

const controlOf = ({ summary }: AssemblyLine): string | undefined =>
  summary.find(({ code, title }) => [code, title].some((name) => /^(type )?bediening$/i.test(name)))?.value;

/** Each shows only where a line has it: an order from the cart has no mounting type. */
const COLUMNS: Column<AssemblyLine>[] = [
  { title: texts.mounting, cell: ({ mounting }) => mounting && MOUNTINGS[mounting] },
  { title: texts.control, cell: controlOf },
];

export function ProductsCard({ job, onSaved }: JobProps): ReactElement {
  const [replacing, setReplacing] = useState<AssemblyLine | null>(null);
  const lines = job.order_items;
  const wrong = job.dealer && !job.hold ? replaceable(job).filter(({ part }) => !part) : [];
  const reorder = (line: AssemblyLine): ReactElement | false =>
    wrong.includes(line) && (
      <Button small icon={RefreshCw} onClick={() => setReplacing(line)}>
        {texts.reorder}
        <span className="sr-only">{lineName(line)}</span>
      </Button>
    );
  return (
    <Card flush title={texts.title} subtitle={texts.view}>
      <LinesTable
        lines={lines}
        partName={texts.part}
        reference={(line) => <Reference line={line} job={job} />}
        columns={COLUMNS.filter(({ cell }) => lines.some(cell))}
        actions={wrong.length > 0 ? reorder : undefined}
      />
      {replacing && <ReplaceDialog job={job} line={replacing} onSaved={onSaved} onClose={() => setReplacing(null)} />}
    </Card>
  );
}

export function SupplierCard({ job: { isp, replacements } }: Pick<JobProps, 'job'>): ReactElement | null {
  if (!isp.id && !isp.delivery_date && !isp.delivery_condition && replacements.length === 0) return null;
  return (
    <Card flush title={texts.supplier}>
      <Table<Supply>
        label={texts.supplier}
        rows={[isp, ...replacements]}
        rowKey={({ number }) => number}
        columns={[
          { title: pageTexts.order, nowrap: true, cell: ({ number }) => number },
          { title: ORDER_LABELS.supplierId, cell: ({ id }) => id },
          {
            title: ORDER_LABELS.deliveryDate,
            cell: ({ delivery_date: day }) => (day ? formatDate(day) : <span className="muted">{texts.unknown}</span>),
          },
          { title: texts.orderStatus, cell: ({ status }) => <StatusBadge status={status} /> },
          { title: ORDER_LABELS.condition, cell: (supply) => supply.delivery_condition },
        ]}
      />
    </Card>
  );
}
