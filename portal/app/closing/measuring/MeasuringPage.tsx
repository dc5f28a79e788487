import { Ruler } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import {
  getMeasuring,
  type MeasuredLine,
  type Measuring,
  releaseOrder,
} from '../../../../shared/api/closing/measuring.ts';
import { askOrderPrice, decideOrderPrice } from '../../../../shared/api/orders/orders.ts';
import { FOLLOWS_TEXT, isFromDevice, priceFollows } from '../../../../shared/offline/marks.ts';
import { AWAITING_MEASURES } from '../../../../shared/orders/status.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { ON_REQUEST } from '../../../../shared/pricing/on-request.ts';
import { signedEuro } from '../../../../shared/pricing/signed-euro.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { useMayEnter } from '../../core/user.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { dated } from '../../kit/dated.tsx';
import { LineName } from '../../kit/LinesTable.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { Price } from '../../kit/Price.tsx';
import { StatusBadge } from '../../kit/StatusBadge.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useLiveQuery } from '../../kit/useLiveQuery.ts';
import type { Query } from '../../kit/useQuery.ts';
import { isInDialog } from '../../kit/useReturn.ts';
import { Changes } from '../../lines/sizes/Changes.tsx';
import { RequestCard } from '../../requests/RequestCard.tsx';
import { RevisedNotice } from '../RevisedNotice.tsx';
import { measuringTexts as texts } from '../texts.ts';
import { SizesDialog } from './SizesDialog.tsx';
import '../closing.css';
import '../../lines/sizes/measuring.css';

function Item({ line, onCorrect }: { line: MeasuredLine; onCorrect?(): void }): ReactElement {
  const name = [`${line.quantity}× ${line.title}`, line.reference].filter(Boolean).join(' · ');
  return (
    <li>
      <div className="closing-line">
        <LineName line={{ ...line, title: name }} />
        <span className={line.difference_cents ? undefined : 'muted small'}>
          {priceFollows(line)
            ? FOLLOWS_TEXT
            : line.changes.length > 0
              ? signedEuro(line.on_request ? null : line.difference_cents * line.quantity)
              : texts.unchanged}
        </span>
      </div>
      <Changes changes={line.changes} />
      {onCorrect && !line.part && (
        <div>
          <Button small icon={Ruler} onClick={onCorrect}>
            {texts.correct}
            <span className="sr-only">: {name}</span>
          </Button>
        </div>
      )}
    </li>
  );
}

const toPay = ({ customer }: Measuring): number => customer.now_cents - (customer.reduction_cents ?? 0);

/** The customer may be looking on, so the purchase price stays folded. */
function Prices({ order }: { order: Measuring }): ReactElement {
  const { lines, charge_changes, customer, purchase } = order;
  if (priceFollows(order)) return <Notice>{texts.follows}</Notice>;
  const sizes = lines.reduce((sum, line) => sum + line.difference_cents * line.quantity, 0);
  const charged = charge_changes.reduce((sum, { difference_cents }) => sum + (difference_cents ?? 0), 0);
  const discount = !customer.on_request && customer.now_cents - customer.signed_cents - sizes - charged;
  const rows = [
    [texts.signed, <Money key="signed" cents={customer.signed_cents} />],
    [texts.difference, signedEuro(lines.some(({ on_request }) => on_request) ? null : sizes)],
    ...charge_changes.map(
      ({ label, reason, difference_cents }) => [label, signedEuro(difference_cents), reason] as const,
    ),
    ...(discount ? [[texts.discount, signedEuro(discount)] as const] : []),
    ...(customer.reduction_cents ? [[texts.reduction, signedEuro(-customer.reduction_cents)] as const] : []),
    [texts.total, <Price key="total" cents={customer.on_request ? null : toPay(order)} />],
  ] as const;
  return (
    <>
      <dl className="totals">
        {rows.map(([label, amount, note]: readonly [string, ReactNode, string?]) => (
          <div key={label}>
            <dt>
              {label}
              {note && <small> {note}</small>}
            </dt>
            <dd className="nowrap">{amount}</dd>
          </div>
        ))}
      </dl>
      <details className="closing-fold">
        <summary>{texts.showPurchase}</summary>
        <p className="small">
          {isFromDevice(order)
            ? texts.purchaseAway
            : purchase.on_request
              ? ON_REQUEST
              : texts.purchase(formatEuro(purchase.now_cents), signedEuro(purchase.now_cents - purchase.signed_cents))}
        </p>
      </details>
    </>
  );
}

function Sheet({ order, query }: { order: Measuring; query: Query<Measuring> }): ReactElement {
  const { id, version } = order;
  const [editing, setEditing] = useState<MeasuredLine | null>(null);
  const waiting = order.status === AWAITING_MEASURES;
  // A device's copy has no purchase total, and so only the customer's says that a price is open.
  const priced = !order.purchase.on_request && !order.customer.on_request && !priceFollows(order);
  const seesQuotes = useMayEnter('quotes');
  const release = useAction(
    async () => {
      const text = [texts.releaseQuestion(formatEuro(toPay(order))), order.late].filter(Boolean).join(' ');
      if (!(await confirm({ text }))) return;
      query.set(await api(releaseOrder, { id, version }));
      toast.success(texts.released);
    },
    (error) => {
      toast.error(error);
      query.reload();
    },
  );
  function close(saved?: Measuring): void {
    setEditing(null);
    if (saved) query.set(saved);
    else query.reload();
  }
  return (
    <>
      <PageHeader
        title={texts.title}
        back={{ href: `/mijn-bestellingen?order=${id}`, label: texts.back }}
        badge={<StatusBadge status={order.status} />}
        subtitle={texts.subtitle(order.number, order.customer_name)}
      >
        {seesQuotes && <LinkButton href={`/offerte/${order.quote_id}`}>{texts.quote}</LinkButton>}
      </PageHeader>
      <Notice>{waiting ? texts.intro : texts.final}</Notice>
      {order.revision > 0 && <RevisedNotice id={order.id} revision={order.revision} />}
      {order.late && <Notice tone="warning">{dated(order.late)}</Notice>}
      {waiting && order.purchase.on_request && (
        <RequestCard
          request={order.price_request}
          lines={order.lines}
          basis="consumer_cents"
          ask={() => api(askOrderPrice, { id }).then(query.reload)}
          decide={(decision) => api(decideOrderPrice, { ...decision, id }).then(query.reload)}
          reload={query.reload}
        />
      )}
      <div className="split">
        <Card>
          <ul className="plain-list closing-lines">
            {order.lines.map((line) => (
              <Item key={line.id} line={line} onCorrect={waiting ? () => setEditing(line) : undefined} />
            ))}
          </ul>
        </Card>
        <Card className="sticky" title={texts.price} subtitle={texts.including}>
          <Prices order={order} />
          {waiting && priced && (
            <Button variant="primary" wide busy={release.busy} onClick={() => release.run()}>
              {texts.release}
            </Button>
          )}
        </Card>
      </div>
      {editing && (
        <SizesDialog
          order={order}
          line={order.lines.find(({ id }) => id === editing.id) ?? editing}
          onOutdated={query.reload}
          onClose={close}
        />
      )}
    </>
  );
}

export default function MeasuringPage({ params }: PageProps): ReactElement {
  // Under a dialog the version stays, so that sizes typed over a colleague's are refused.
  const query = useLiveQuery(getMeasuring, { id: Number(params.id) || 0 }, isInDialog);
  return (
    <Loaded query={query} lines={8}>
      {(order) => <Sheet order={order} query={query} />}
    </Loaded>
  );
}
