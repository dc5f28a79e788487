import type { ComponentProps, ReactElement } from 'react';
import type { Ledger } from '../../../shared/api/payments/payments.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { refundTexts as texts } from './texts.ts';

/** Neither is presumed without cause: one asks the customer for the money again, and the other gives it up. */
export function evidentReason({ balance_cents, surplus, order_cancelled }: Ledger): string {
  return balance_cents < 0 || surplus || order_cancelled ? 'unowed' : '';
}

type RefundReasonProps = { ledger: Ledger; cents: number | null } & Omit<ComponentProps<typeof Select>, 'label'>;

/** Why money goes back, and the balance that this leaves. */
export function RefundReason({ ledger, cents, ...field }: RefundReasonProps): ReactElement {
  const balance = ledger.balance_cents + (field.value === 'reduction' ? 0 : (cents ?? 0));
  const known = !!field.value && !!cents && !ledger.order_cancelled;
  return (
    <Select label={texts.reason} hint={known && texts.leaves(balance)} {...field}>
      <option value="" disabled>
        {texts.choose}
      </option>
      <option value="reduction">{texts.kinds.reduction}</option>
      <option value="unowed">{texts.unowed}</option>
    </Select>
  );
}
