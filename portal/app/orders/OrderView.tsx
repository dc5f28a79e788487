import type { ReactElement, ReactNode } from 'react';
import type { OrderDetails } from '../../../shared/api/orders/orders.ts';

import {
  deliveryText,
  leadTimeText,
  reverseChargeNote,
  supplierFacts,
  wishWarning,
} from '../../../shared/orders/texts.ts';

import { totalOn } from '../../../shared/pricing/bill.ts';
import { formatDate, formatDateTime } from '../../../shared/text/dates.ts';
import { fullName } from '../../../shared/text/names.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { useMayEnter } from '../core/user.ts';
import { Card } from '../kit/Card.tsx';
import { dated } from '../kit/dated.tsx';
import { Facts } from '../kit/Facts.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { Price } from '../kit/Price.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { Table } from '../kit/Table.tsx';
import { billRows, Totals } from '../kit/Totals.tsx';
import { OrderStatus } from './OrderStatus.tsx';
import { RevisionChanges } from './RevisionChanges.tsx';
import { labels, texts } from './texts.ts';
import './orders.css';

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="stack order-part">
      <h3>{dated(title)}</h3>
      {children}
    </section>
  );
}

function Leads({ leads }: Pick<OrderDetails, 'leads'>): ReactElement {
  const linked = useMayEnter('leads');
  return (
    <Card flush>
      <Table
        label={texts.leads}
        rows={leads}
        rowKey={(lead) => lead.id}
        href={linked ? (lead) => `/lead/${lead.id}` : undefined}
        columns={[
          { title: texts.lead, cell: (lead) => lead.name },
          { title: texts.date, cell: (lead) => formatDate(lead.created_at) },
          { title: labels.status, cell: (lead) => <StatusBadge status={lead.status} /> },
        ]}
      />
    </Card>
  );
}

/** All of an order, without its actions. */
export function OrderView({ order }: { order: OrderDetails }): ReactElement {
  const { preferred_delivery_date: preferred, approved_at, assembly_user: fitter, history, leads, charges } = order;
  const supplier = supplierFacts(order);
  const late = wishWarning(order);
  return (
    <div className="stack">
      <Facts
        columns={4}
        facts={[
          [labels.status, <OrderStatus key="status" order={order} />],
          [labels.date, formatDate(order.created_at)],
          [labels.customer, order.customer_name],
          [texts.total, <Price key="total" cents={totalOn(order.totals, 'purchase_cents')} />],
          [labels.dealer, order.dealer_name],
          [labels.delivery, deliveryText(order).replaceAll(', ', ',\n')],
          [labels.preferredDate, preferred && formatDate(preferred)],
          [labels.leadTime, leadTimeText(order)],
          [labels.approved, approved_at && formatDate(approved_at)],
          [labels.comment, order.comment],
        ]}
      />
      {order.revision > 0 && <Notice>{texts.revised(order.revision)}</Notice>}
      {late && <Notice tone="warning">{dated(late)}</Notice>}
      {supplier.length > 0 && (
        <Part title={texts.supplier}>
          <Facts columns={4} facts={supplier} />
        </Part>
      )}
      <Card flush>
        <LinesTable
          lines={order.order_items}
          cents={(line) => line.purchase_cents}
          columns={[{ title: texts.date, minor: true, nowrap: true, cell: () => formatDate(order.created_at) }]}
          foldOut={3}
        />
      </Card>
      <div className="order-totals">
        <Totals
          totals={order.totals}
          lines={
            charges.length > 0 ? billRows(texts.products, { lines: order.order_items, charges }, 'purchase_cents') : []
          }
        />
      </div>
      {order.dealer_vat_number && <p className="muted small">{reverseChargeNote(order.dealer_vat_number)}</p>}
      {order.revisions.toReversed().map(({ number, reason, changes, before_cents, after_cents, created_at }) => (
        <Part key={number} title={texts.revision(number, formatDateTime(created_at))}>
          <p className="pre-line">{reason}</p>
          <RevisionChanges changes={changes} before={before_cents} after={after_cents} />
        </Part>
      ))}
      {leads.length > 0 && (
        <Part title={texts.leads}>
          <Leads leads={leads} />
        </Part>
      )}
      {fitter && (
        <Part title={texts.fitter}>
          <Facts
            columns={3}
            facts={[
              [texts.name, fullName(fitter)],
              [texts.email, fitter.email],
              [texts.phone, fitter.phone_number],
            ]}
          />
        </Part>
      )}
      {history.length > 1 && (
        <Part title={texts.history}>
          <ol className="plain-list order-history">
            {history.map(({ status, created_at }) => (
              <li key={created_at + status}>
                <StatusBadge status={status} />
                <span className="muted small">{formatDateTime(created_at)}</span>
              </li>
            ))}
          </ol>
        </Part>
      )}
    </div>
  );
}
