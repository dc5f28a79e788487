import type { ReactElement, ReactNode } from 'react';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { type DeskRequest, MAX_LEAD_DAYS, offerPrice, refusePrice } from '../../../shared/api/requests/requests.ts';
import { isUnanswered } from '../../../shared/stores/refusals.ts';
import { Checkbox, TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { type Errors, useForm } from '../kit/useForm.ts';
import { priceHint } from './price-hint.ts';
import { deskTexts as texts } from './texts.ts';

type Item = DeskRequest['items'][number];

interface Values {
  refused: boolean;
  lead_days: string;
  note: string;
  [price: `prices.${number}`]: number | null;
  [net: `net.${number}`]: boolean;
}

function valuesOf({ status, items, lead_days, note }: DeskRequest): Values {
  const values: Values = { refused: status === 'refused', lead_days: String(lead_days ?? ''), note };
  for (const [place, { list_cents, net }] of items.entries()) {
    values[`prices.${place}`] = list_cents;
    values[`net.${place}`] = net;
  }
  return values;
}

function check(values: Values, items: Item[]): Errors<Values> {
  if (values.refused) return { note: !values.note.trim() && texts.why };
  const days = Number(values.lead_days);
  const errors: Errors<Values> = {
    lead_days: !(Number.isInteger(days) && days >= 1 && days <= MAX_LEAD_DAYS) && texts.leadDaysRange(MAX_LEAD_DAYS),
  };
  items.forEach(({ kind }, place) => {
    const cents = values[`prices.${place}`];
    errors[`prices.${place}`] = cents === null ? REQUIRED : cents === 0 && kind === 'line' && texts.notFree;
  });
  return errors;
}

export function ItemBox({ item, children }: { item: Item; children?: ReactNode }): ReactElement {
  return (
    <section className="request-item">
      <h3>{item.kind === 'line' ? `${item.quantity}× ${item.label}` : item.label}</h3>
      {item.reason && <p className="muted small">{item.reason}</p>}
      {item.purchase_cents !== null && <p className="small">{texts.given(item.purchase_cents)}</p>}
      {children}
    </section>
  );
}

interface AnswerFormProps {
  title: string;
  request: DeskRequest;
  /** The request may have changed, by this answer or by someone else. */
  onChanged(): void;
  onClose(): void;
  children: ReactNode;
}

export function AnswerForm({ title, request, onChanged, onClose, children }: AnswerFormProps): ReactElement {
  const { id, version, items } = request;
  const form = useForm({
    initial: valuesOf(request),
    validate: (values) => check(values, items),
    async submit(values, options): Promise<void> {
      const { refused, note } = values;
      const prices = items.map(({ key }, place) => ({
        key,
        list_cents: values[`prices.${place}`] ?? 0,
        net: values[`net.${place}`],
      }));
      const answering = refused
        ? api(refusePrice, { id, version, note }, options)
        : api(offerPrice, { id, version, note, prices, lead_days: Number(values.lead_days) }, options);
      await answering.catch((error: unknown) => {
        if (!isUnanswered(error)) onChanged();
        throw error;
      });
      toast.success(refused ? texts.told : texts.offered);
      onChanged();
      onClose();
    },
  });
  const { refused } = form.values;

  return (
    <FormDialog
      title={title}
      size="large"
      form={form}
      submitLabel={refused ? texts.tell : texts.offer}
      onClose={onClose}
    >
      {children}
      {items.map((item, place) => (
        <ItemBox key={item.key} item={item}>
          {!refused && (
            <div className="fields">
              <AmountField
                label={texts.listPrice[item.kind]}
                required
                hint={priceHint(item, form.values[`prices.${place}`], form.values[`net.${place}`])}
                {...form.field(`prices.${place}`)}
              />
              <Checkbox label={texts.net} {...form.check(`net.${place}`)} />
            </div>
          )}
        </ItemBox>
      ))}
      <div className="fields">
        {!refused && (
          <TextField
            label={texts.leadDays}
            required
            inputMode="numeric"
            autoComplete="off"
            {...form.field('lead_days')}
          />
        )}
        <TextArea
          className="span"
          label={texts.note}
          optional={!refused}
          rows={2}
          maxLength={MAX_COMMENT}
          {...form.field('note')}
        />
      </div>
      <Checkbox label={texts.refuse} {...form.check('refused')} />
    </FormDialog>
  );
}
