import type { ReactElement } from 'react';
import { type Ledger, MAX_PAYMENT_NOTE, recordPayment } from '../../../shared/api/payments/payments.ts';
import { depositDue } from '../../../shared/payments/due.ts';
import { halfOf, METHODS } from '../../../shared/payments/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { Checkbox, Select, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { DateField } from '../kit/DateField.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { AmountChoice, type Chosen, checkChosen, chosenCents } from './AmountChoice.tsx';
import { evidentReason, RefundReason } from './RefundReason.tsx';
import { UndeliveredWarning } from './ShortfallNotice.tsx';
import { refundTexts, texts } from './texts.ts';

export function AmountDialog(props: { ledger: Ledger; onChosen(cents: number): void; onClose(): void }): ReactElement {
  const { balance_cents, paid_cents } = props.ledger;
  const due = depositDue(props.ledger);
  const form = useForm<Chosen>({
    initial: { partly: due > 0, amount_cents: due || halfOf(balance_cents) },
    validate: (chosen) => checkChosen(chosen, balance_cents),
    submit: async (chosen) => props.onChosen(chosenCents(chosen, balance_cents)),
  });
  return (
    <FormDialog title={texts.pay} submitLabel={texts.start} disposable form={form} onClose={props.onClose}>
      <UndeliveredWarning ledger={props.ledger} />
      <AmountChoice form={form} balance={balance_cents} first={paid_cents === 0} />
      {paid_cents === 0 && <p className="muted small">{texts.halfRule}</p>}
    </FormDialog>
  );
}

interface ByHandProps {
  quoteId: number;
  ledger: Ledger;
  onClose(): void;
}

export function ByHandDialog({ quoteId, ledger, onClose }: ByHandProps): ReactElement {
  const { balance_cents, paid_cents } = ledger;
  const today = dayOf(new Date());
  const proposed = (refund: boolean): number | null =>
    (refund ? Math.max(0, -balance_cents) : depositDue(ledger) || Math.max(0, balance_cents)) || null;
  const form = useForm({
    initial: {
      method: 'transfer',
      amount_cents: proposed(balance_cents <= 0),
      paid_on: today,
      note: '',
      refund: balance_cents <= 0,
      reason: evidentReason(ledger),
    },
    validate: ({ refund, reason }) => ({ reason: refund && !reason && refundTexts.reasonNeeded }),
    async submit({ method, amount_cents, paid_on, reason, ...rest }, options): Promise<void> {
      const reduction = reason === 'reduction';
      const payment = {
        ...rest,
        reduction,
        balance_cents,
        amount_cents: amount_cents ?? 0,
        paid_on: paid_on || undefined,
      };
      await api(recordPayment, { id: quoteId, method: method as 'transfer' | 'cash', ...payment }, options);
      toast.success(texts.recorded);
      onClose();
    },
  });
  /** What is still to come in is no proposal for what goes back. A typed amount stays. */
  function turn(refund: boolean): void {
    const { amount_cents } = form.values;
    form.set({ refund, amount_cents: amount_cents === proposed(!refund) ? proposed(refund) : amount_cents });
  }
  return (
    <FormDialog title={texts.byHand} form={form} onClose={onClose}>
      {!form.values.refund && <UndeliveredWarning ledger={ledger} />}
      <div className="fields">
        <Select label={texts.method} {...form.field('method')}>
          <option value="transfer">{METHODS.transfer}</option>
          <option value="cash">{METHODS.cash}</option>
        </Select>
        <AmountField label={texts.amount} {...form.field('amount_cents')} />
        <DateField label={texts.date} max={today} {...form.field('paid_on')} />
        <TextField
          label={texts.note}
          optional
          maxLength={MAX_PAYMENT_NOTE}
          autoComplete="off"
          {...form.field('note')}
        />
        {paid_cents > 0 && (
          <Checkbox className="span" label={texts.isRefund} {...form.check('refund')} onValue={turn} />
        )}
      </div>
      {form.values.refund && (
        <RefundReason ledger={ledger} cents={form.values.amount_cents} {...form.field('reason')} />
      )}
    </FormDialog>
  );
}
