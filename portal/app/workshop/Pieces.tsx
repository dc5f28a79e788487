import { Package } from 'lucide';
import type { ReactElement } from 'react';
import { getWork, listPieces, type Piece, scanPiece } from '../../../shared/api/workshop/workshop.ts';
import { outOf, PIECE_STATES, type PieceState } from '../../../shared/orders/progress.ts';
import { NOT_TO_MAKE } from '../../../shared/orders/status.ts';
import { STATE_NAMES } from '../../../shared/workshop/texts.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { useMayEnter } from '../core/user.ts';
import { DataTable } from '../kit/DataTable.tsx';
import { Facts } from '../kit/Facts.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { toast } from '../kit/toast.tsx';
import { useList } from '../kit/useList.ts';
import { useLiveQuery } from '../kit/useLiveQuery.ts';
import { Pair } from '../office/desk/columns.tsx';
import { DeskSlips } from './DeskSlips.tsx';
import { Documents } from './Documents.tsx';
import { Materials } from './Materials.tsx';
import { labels, texts } from './texts.ts';

/** One order's pieces. Here a piece is marked without a scanner, and a slip is put right. */
export function Pieces({ id }: { id: number }): ReactElement {
  const query = useLiveQuery(getWork, { id });
  const list = useList(listPieces, { input: { id, per_page: 50 } });
  const desk = useMayEnter('admin');
  async function mark({ code, state: seen }: Piece, state: string): Promise<void> {
    await api(scanPiece, { code, state: state as PieceState, seen }).catch(toast.error);
    query.reload();
    list.reload();
  }
  return (
    <Loaded query={query} lines={10}>
      {(order) => {
        const { total, made, sent } = order.progress;
        const revision = order.revision > 0 && texts.revision(order.revision);
        const barred = NOT_TO_MAKE.includes(order.status);
        return (
          <>
            <PageHeader
              title={`${texts.order} ${order.number}`}
              subtitle={`${order.dealer_name} · ${order.customer_name}`}
              badge={<StatusBadge status={order.status} />}
              back={{ href: '/beheer/werkplaats', label: texts.title }}
            />
            <div className="row">
              <Documents ids={barred ? [] : [id]} />
            </div>
            {barred && <Notice tone="warning">{texts.notToMake}</Notice>}
            <Facts
              columns={4}
              facts={[
                [texts.made, outOf(made, total)],
                [texts.sent, outOf(sent, total)],
                [
                  texts.order,
                  desk ? (
                    <a key="order" href={`/beheer/bestellingen?order=${id}`}>
                      {revision || texts.toOrder}
                    </a>
                  ) : (
                    revision || texts.unrevised
                  ),
                ],
              ]}
            />
            <DeskSlips order={order} onChanged={query.set} />
            <DataTable<Piece>
              label={texts.open}
              list={list}
              search={false}
              rowKey={(piece) => piece.number}
              empty={{ icon: Package, title: texts.empty }}
              columns={[
                { title: labels.piece, nowrap: true, cell: (piece) => outOf(piece.number, total) },
                { title: labels.product, cell: (piece) => <Pair under={piece.reference}>{piece.title}</Pair> },
                { title: labels.sizes, nowrap: true, cell: (piece) => piece.sizes },
                {
                  title: texts.status,
                  cell: (piece) => (
                    <Select
                      className="workshop-state"
                      label={texts.stateOf(piece.number)}
                      hideLabel
                      disabled={barred}
                      value={piece.state}
                      onValue={(state) => mark(piece, state)}
                    >
                      {PIECE_STATES.map((state) => (
                        <option key={state} value={state}>
                          {STATE_NAMES[state]}
                        </option>
                      ))}
                    </Select>
                  ),
                },
              ]}
              expand={(piece) => <Materials piece={piece} />}
            />
          </>
        );
      }}
    </Loaded>
  );
}
