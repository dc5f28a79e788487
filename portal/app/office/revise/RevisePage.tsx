import { useStore } from '@nanostores/react';
import { Pencil, Plus, Trash2 } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import type { Line } from '../../../../shared/api/line.ts';
import { type DeskOrder, getDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { isDeskCharge } from '../../../../shared/orders/revisions.ts';
import { createDraft } from '../../../../shared/stores/draft.ts';
import { isUnanswered } from '../../../../shared/stores/refusals.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { tabStorage } from '../../core/storage.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { LinesTable } from '../../kit/LinesTable.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { Price } from '../../kit/Price.tsx';
import { Table } from '../../kit/Table.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { Pair } from '../desk/columns.tsx';
import { ConfigureLine } from './ConfigureLine.tsx';
import { ChargeDialog, PartDialog } from './dialogs.tsx';
import { createReviser } from './reviser.ts';
import { SaveCard } from './SaveCard.tsx';
import { texts } from './texts.ts';

type Editing = { kind: 'product' | 'part' | 'charge'; line?: Line };

function Revise({ order, onOrder }: { order: DeskOrder; onOrder(order: DeskOrder): void }): ReactElement {
  const { id } = order;
  const [reviser] = useState(() =>
    createReviser(
      api,
      order,
      createDraft(() => tabStorage, `lamel:1:revision:${id}`),
    ),
  );
  const { trial, error } = useStore(reviser.$state);
  const [editing, setEditing] = useState<Editing>();
  const close = (): void => setEditing(undefined);
  const remove = (key: string): unknown => reviser.remove(key).catch(toast.error);
  useEffect(() => void reviser.load(), [reviser]);
  const discard = useAction(async () => {
    if (!(await confirm({ text: texts.discardQuestion, danger: true }))) return;
    const now = await api(getDeskOrder, { id });
    onOrder(now);
    await reviser.discard(now.revision);
  });

  const adding = [
    ['product', texts.addProduct],
    ['part', texts.addPart],
    ['charge', texts.addCharge],
  ] as const;
  function body(): ReactElement {
    if (error && isUnanswered(error)) return <Failure error={error} retry={reviser.load} />;
    if (error) {
      const again = (
        <Button small onClick={() => discard.run()}>
          {texts.discard}
        </Button>
      );
      return (
        <Notice tone="danger" action={again}>
          {(error as Error).message}
        </Notice>
      );
    }
    if (!trial) return <Skeleton lines={8} />;
    if (editing?.kind === 'product')
      return <ConfigureLine reviser={reviser} lineId={editing.line?.id} onClose={close} />;
    return (
      <div className="split">
        <div className="stack">
          <Card flush>
            <LinesTable
              lines={trial.lines}
              cents={(line) => line.purchase_cents}
              onEdit={(line) => setEditing({ kind: 'product', line })}
              onRemove={(line) => remove(line.id)}
              actions={(line) =>
                line.part && (
                  <Button
                    variant="ghost"
                    small
                    icon={Pencil}
                    label={texts.editPart(line.title)}
                    onClick={() => setEditing({ kind: 'part', line })}
                  />
                )
              }
            />
          </Card>
          {trial.charges.length > 0 && (
            <Card flush>
              <Table
                label={texts.charges}
                rows={trial.charges}
                rowKey={({ key, label }) => key + label}
                columns={[
                  { title: texts.charges, cell: (charge) => <Pair under={charge.reason}>{charge.label}</Pair> },
                  { title: texts.amount, align: 'right', cell: (charge) => <Price cents={charge.purchase_cents} /> },
                ]}
                actions={(charge) =>
                  isDeskCharge(charge) && (
                    <Button
                      variant="ghost"
                      small
                      icon={Trash2}
                      label={texts.removeCharge(charge.label)}
                      onClick={() => remove(charge.key)}
                    />
                  )
                }
              />
            </Card>
          )}
          <div className="row">
            {adding.map(([kind, label]) => (
              <Button key={kind} icon={Plus} onClick={() => setEditing({ kind })}>
                {label}
              </Button>
            ))}
          </div>
        </div>
        <SaveCard reviser={reviser} order={order} trial={trial} onDiscard={() => discard.run()} />
      </div>
    );
  }
  return (
    <>
      <PageHeader
        title={texts.title(order.number)}
        subtitle={`${order.dealer_name} · ${order.customer_name}`}
        back={{ href: `/beheer/bestellingen?order=${id}`, label: texts.back }}
      />
      {body()}
      {editing?.kind === 'part' && <PartDialog reviser={reviser} line={editing.line} onClose={close} />}
      {editing?.kind === 'charge' && <ChargeDialog reviser={reviser} onClose={close} />}
    </>
  );
}

export default function RevisePage({ params }: PageProps): ReactElement {
  const query = useQuery(getDeskOrder, { id: Number(params.id) });
  return (
    <Loaded query={query} lines={10}>
      {(order) => <Revise order={order} onOrder={query.set} />}
    </Loaded>
  );
}
