import { Trash2 } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { priceTrialOrder, type TrialOrder } from '../../../../shared/api/catalogue/proof.ts';
import { quantityError } from '../../../../shared/api/limits.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { AmountField } from '../../kit/AmountField.tsx';
import { Card } from '../../kit/Card.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { type Column, Table } from '../../kit/Table.tsx';
import { Amounts } from '../../kit/Totals.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { texts as common } from '../texts.ts';
import '../review/review.css';
import { texts } from './texts.ts';
import type { Trial } from './trial-order.ts';

const words = texts.trial;

type Row = Omit<TrialOrder['lines'][number], 'sizes'> & {
  key: string;
  note: string;
  /** Of a line: its place in the order. */
  at?: number;
  quantity: number;
};

function Quantity({
  label,
  value,
  onValue,
}: {
  label: string;
  value: number;
  onValue(value: number): void;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  function type(text: string): void {
    setTyped(text);
    if (!quantityError(Number(text))) onValue(Number(text));
  }
  return (
    <TextField
      className="bench-quantity"
      label={label}
      hideLabel
      inputMode="numeric"
      value={typed ?? `${value}`}
      onValue={type}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function rowsOf({ lines, charges }: TrialOrder, trial: Trial): Row[] {
  return [
    ...lines.map(({ title, sizes, ...line }, at) => ({
      ...line,
      key: `${at}`,
      title: `${title} ${sizes}`,
      note: line.reason,
      at,
      quantity: trial.lines[at]?.quantity ?? 1,
    })),
    ...charges.map(({ label, net, dealer_only, ...charge }, at) => ({
      ...charge,
      key: `charge ${at}`,
      title: label,
      note: [charge.reason, net && texts.net, dealer_only && words.dealerOnly].filter(Boolean).join(' · '),
      quantity: 1,
    })),
  ];
}

export function TrialDialog({
  trial,
  change,
  onClose,
}: {
  trial: Trial;
  change(changes: Partial<Trial>): void;
  onClose(): void;
}): ReactElement {
  const query = useQuery(priceTrialOrder, trial);
  const amount =
    (key: 'list_cents' | 'purchase_cents' | 'consumer_cents') =>
    (row: Row): ReactNode => {
      const cents = row[key];
      if (row.status === 'priced' || key !== 'list_cents') return <Money cents={cents && cents * row.quantity} />;
      return row.status === 'on_request' ? texts.onRequest : words.unavailable;
    };
  const withLines = (lines: Trial['lines']): void => {
    change({ lines });
    if (lines.length === 0) onClose();
  };
  const columns: Column<Row>[] = [
    {
      title: words.line,
      cell: ({ title, note }) => (
        <span>
          {title}
          <span className="catalogue-note">{note}</span>
        </span>
      ),
    },
    {
      title: words.quantity,
      cell: ({ at, title, quantity }) =>
        at !== undefined && (
          <Quantity
            label={`${words.quantity} ${title}`}
            value={quantity}
            onValue={(to) =>
              withLines(trial.lines.map((line, place) => (place === at ? { ...line, quantity: to } : line)))
            }
          />
        ),
    },
    {
      title: words.list,
      align: 'right',
      nowrap: true,
      cell: (row) => (
        <span>
          {amount('list_cents')(row)}
          {row.status === 'priced' && (
            <span className="catalogue-note">{row.vat_included ? words.withVat : words.withoutVat}</span>
          )}
        </span>
      ),
    },
    { title: words.purchase, align: 'right', cell: amount('purchase_cents') },
    { title: words.consumer, align: 'right', cell: amount('consumer_cents') },
  ];
  const footer = (
    <>
      <Button variant="ghost" onClick={() => withLines([])}>
        {words.clear}
      </Button>
      <Button onClick={onClose}>{common.close}</Button>
    </>
  );
  return (
    <Dialog title={words.title} size="large" onClose={onClose} footer={footer}>
      <div className="stack">
        <p className="muted">{words.hint}</p>
        <div className="catalogue-fields">
          <AmountField
            label={words.discount}
            unit="%"
            limit={{ max: 9999, message: words.discountLimit }}
            value={trial.discount_basis_points}
            onValue={(to) => change({ discount_basis_points: to ?? 0 })}
          />
          <Select
            label={words.delivery}
            value={`${trial.delivered}`}
            onValue={(to) => change({ delivered: to === 'true' })}
          >
            <option value="true">{words.delivered}</option>
            <option value="false">{words.pickup}</option>
          </Select>
        </div>
        <Loaded query={query} lines={4} inline>
          {(order) => (
            <div className="review-outcome stack" aria-busy={query.loading}>
              <Card flush>
                <Table
                  label={words.title}
                  rows={rowsOf(order, trial)}
                  columns={columns}
                  rowKey={({ key }) => key}
                  flagged={({ status }) => status === 'unavailable'}
                  actions={({ at, title }) =>
                    at !== undefined && (
                      <Button
                        variant="ghost"
                        small
                        icon={Trash2}
                        label={words.remove(title)}
                        onClick={() => query.loading || withLines(trial.lines.toSpliced(at, 1))}
                      />
                    )
                  }
                />
              </Card>
              {order.charges.length === 0 && <p className="muted small">{words.noCharges}</p>}
              <Amounts
                rows={[
                  { label: words.consumer, cents: order.consumer_cents },
                  { label: words.purchase, cents: order.purchase_cents },
                ]}
              />
            </div>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
