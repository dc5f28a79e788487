import type { ReactElement, ReactNode } from 'react';
import type { Line } from '../../../shared/api/line.ts';
import type { Decision, PriceRequest } from '../../../shared/api/requests/requests.ts';
import { workingDays } from '../../../shared/orders/lead-time.ts';
import type { Basis } from '../../../shared/pricing/bill.ts';
import { lineName } from '../../../shared/text/names.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { dated } from '../kit/dated.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useReturn } from '../kit/useReturn.ts';
import { texts } from './texts.ts';
import './requests.css';

interface RequestCardProps {
  request: PriceRequest | null;
  lines: Line[];
  /** With consumer prices the customer may be looking on, and all that is the dealer's stays folded. */
  basis: Basis;
  ask(): Promise<unknown>;
  decide(decision: Omit<Decision, 'id'>): Promise<unknown>;
  /** Reads the order or quote again. */
  reload(): unknown;
  /** What else a no brings about. */
  afterNo?: string;
  /** What a yes leads to, under the prices. */
  children?: ReactNode;
}

function Items({
  request,
  lines,
  basis,
}: Pick<RequestCardProps, 'lines' | 'basis'> & { request: PriceRequest }): ReactElement {
  const rows = request.items.flatMap((item) => {
    const cents = item[basis];
    const line = item.kind === 'line' && lines.find(({ id }) => id === item.line_ids[0]);
    const label = line ? `${item.quantity}× ${lineName(line)}` : item.label;
    return cents === null ? [] : { key: item.key, label, cents: cents * item.quantity };
  });
  return (
    <ul className="plain-list" aria-label={texts.basis[basis]}>
      {rows.map(({ key, label, cents }) => (
        <li key={key} className="request-price">
          {label} <Money cents={cents} />
        </li>
      ))}
    </ul>
  );
}

function Offer(props: RequestCardProps & { request: PriceRequest }): ReactElement {
  const { request, basis, decide, reload, afterNo = '', children } = props;
  const answer = useAction(
    async (accept: boolean) => {
      if (!accept && !(await confirm({ text: `${texts.declineQuestion} ${afterNo}`, danger: true }))) return;
      await decide({ request_id: request.id, version: request.version, accept });
      if (accept) toast.success(texts.accepted);
    },
    (error) => {
      toast.error(error);
      reload();
    },
  );
  const note = request.note && <p className="pre-line">{request.note}</p>;
  const footer = (
    <>
      <Button disabled={answer.busy} onClick={() => answer.run(false)}>
        {texts.decline}
      </Button>
      <Button variant="primary" busy={answer.busy} onClick={() => answer.run(true)}>
        {texts.accept}
      </Button>
    </>
  );
  return (
    <Card
      title={texts.offer}
      subtitle={`${texts.basis[basis]} · ${texts.leadTime(workingDays(request.lead_days ?? 0))}`}
      footer={footer}
    >
      <Items {...props} />
      {basis === 'purchase_cents' ? (
        note
      ) : (
        <details className="request-fold">
          <summary>{texts.showPurchase}</summary>
          <div className="stack">
            <p className="muted small">{texts.basis.purchase_cents}</p>
            <Items {...props} basis="purchase_cents" />
            {note}
          </div>
        </details>
      )}
      {children}
    </Card>
  );
}

/** Where an order or a quote that has something on request stands, and the next step. */
export function RequestCard(props: RequestCardProps): ReactElement {
  const { request, lines, reload } = props;
  // The answer comes by mail, which is read in another window.
  useReturn(() => request?.status === 'asked' && reload());
  const ask = useAction(async () => {
    await props.ask();
    toast.success(texts.sent);
  });
  const button = (label: string): ReactElement => (
    <Button small busy={ask.busy} onClick={() => ask.run()}>
      {label}
    </Button>
  );

  if (request?.status === 'offered') return <Offer {...props} request={request} />;
  if (request?.status === 'asked') {
    const asked = new Set(request.items.flatMap(({ kind, line_ids }) => (kind === 'line' ? line_ids : [])));
    const more = lines.some(({ id, on_request }) => on_request && !asked.has(id));
    return (
      <Notice action={more && button(texts.askRest)}>
        {dated(texts.asked(request.created_at))} {more && texts.incomplete}
      </Notice>
    );
  }
  if (request?.status === 'refused' || request?.status === 'declined') {
    return (
      <Notice tone="warning" action={button(texts.askAgain)}>
        {request.status === 'refused' ? `${texts.refused} ${request.note}` : texts.declined}
      </Notice>
    );
  }
  return (
    <Notice tone="warning" action={button(texts.ask)}>
      {request?.status === 'void' && texts.lapsed} {texts.open}
    </Notice>
  );
}
