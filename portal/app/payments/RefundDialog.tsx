import type { ReactElement } from 'react';
import { type Ledger, type Payment, refundPayment } from '../../../shared/api/payments/payments.ts';
import { isCounted } from '../../../shared/payments/due.ts';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { evidentReason, RefundReason } from './RefundReason.tsx';
import { texts as common, refundTexts as texts } from './texts.ts';

export interface Refund {
  payment: Payment;
  /** What is proposed. */
  cents: number;
}

export function RefundDialog({
  payment,
  cents,
  ledger,
  onClose,
}: Refund & { ledger: Ledger; onClose(): void }): ReactElement {
  const { id, refundable_cents } = payment;
  const form = useForm({
    initial: { amount_cents: cents as number | null, reason: evidentReason(ledger) },
    validate: ({ amount_cents, reason }) => ({
      reason: !reason && !payment.test && texts.reasonNeeded,
      amount_cents: amount_cents
        ? amount_cents > refundable_cents && common.aboveRefundable(refundable_cents)
        : common.amountNeeded,
    }),
    async submit({ amount_cents, reason }, options): Promise<void> {
      const asked = { id, refundable_cents, amount_cents: amount_cents ?? 0, reduction: reason === 'reduction' };
      const refund = await api(refundPayment, asked, options);
      // One that is not yet confirmed has its notice in the list.
      if (isCounted(refund)) toast.success(texts.done(refund.amount_cents));
      else if (refund.status !== 'starting') toast.error(texts.notDone);
      onClose();
    },
  });
  return (
    <FormDialog
      title={texts.title}
      size="small"
      submitLabel={texts.submit(form.values.amount_cents)}
      danger
      disposable
      form={form}
      onClose={onClose}
    >
      <p>{texts.explanation}</p>
      <AmountField label={common.amount} hint={texts.hint(refundable_cents)} {...form.field('amount_cents')} />
      {!payment.test && <RefundReason ledger={ledger} cents={form.values.amount_cents} {...form.field('reason')} />}
    </FormDialog>
  );
}
