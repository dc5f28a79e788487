import { type ReactElement, useState } from 'react';
import { type Ledger, lowerPrice, MAX_PAYMENT_NOTE, REDUCTION_REASON } from '../../../shared/api/payments/payments.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { isMixed, vatLabel } from '../../../shared/pricing/vat.ts';
import { Select, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { ShortfallNotice } from './ShortfallNotice.tsx';
import { texts as common, refundTexts, priceTexts as texts } from './texts.ts';

interface LowerPriceProps {
  quote: Quote;
  ledger: Ledger;
  onClose(): void;
}

export function LowerPriceDialog({ quote: { id, totals }, ledger, onClose }: LowerPriceProps): ReactElement {
  // As it was when the dialog opened, so that a reduction is never on top of one that the user did not see.
  const [{ total_cents, balance_cents, shortfall }] = useState(ledger);
  const mixed = isMixed(totals);
  const form = useForm({
    initial: {
      amount_cents: (shortfall?.cents || null) as number | null,
      rate: mixed ? String(shortfall?.vat_percent ?? '') : '',
      reason: shortfall?.cancelled ? texts.cancelledReason : '',
    },
    validate: ({ amount_cents, reason }) => ({
      amount_cents: amount_cents ? amount_cents > total_cents && common.aboveTotal(total_cents) : common.amountNeeded,
      reason: !reason.trim() && REDUCTION_REASON,
    }),
    async submit({ amount_cents, rate, reason }, options): Promise<void> {
      const asked = { id, reason, amount_cents: amount_cents ?? 0, vat_percent: rate ? Number(rate) : null };
      await api(lowerPrice, { ...asked, balance_cents, settles: shortfall?.key }, options);
      toast.success(texts.lowered);
      onClose();
    },
  });
  const cents = form.values.amount_cents ?? 0;
  const outcome = `${texts.becomes(total_cents - cents)} ${refundTexts.leaves(balance_cents - cents)}`;
  return (
    <FormDialog title={texts.lower} size="small" submitLabel={texts.lower} form={form} onClose={onClose}>
      {shortfall && <ShortfallNotice shortfall={shortfall} />}
      <p>{texts.explanation}</p>
      <AmountField
        label={texts.amount}
        hint={cents > 0 && cents <= total_cents && outcome}
        {...form.field('amount_cents')}
      />
      {mixed && (
        <Select label={texts.rate} {...form.field('rate')}>
          <option value="">{texts.allRates}</option>
          {totals.vat_rates.map(({ percent }) => (
            <option key={percent} value={percent}>
              {vatLabel(percent)}
            </option>
          ))}
        </Select>
      )}
      <TextField
        label={texts.reason}
        hint={texts.reasonHint}
        maxLength={MAX_PAYMENT_NOTE}
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
