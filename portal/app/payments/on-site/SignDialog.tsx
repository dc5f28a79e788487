import { CreditCard } from 'lucide';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { ApiError } from '../../../../shared/api/client.ts';
import * as calls from '../../../../shared/api/closing/closing.ts';
import { customerName } from '../../../../shared/api/customers/customers.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { REQUIRED } from '../../../../shared/api/fields.ts';
import type { Quote } from '../../../../shared/api/quotes/quote.ts';
import { halfOf } from '../../../../shared/payments/status.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { quoteNumber } from '../../../../shared/quotes/lifecycle.ts';
import { depositOf, termTexts } from '../../../../shared/quotes/payment-terms.ts';
import { isMadeToMeasure, rightNotice, WITHDRAWAL } from '../../../../shared/quotes/withdrawal.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { useUser } from '../../core/user.ts';
import { Form } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { AmountChoice, type Chosen, checkChosen, chosenCents } from '../AmountChoice.tsx';
import { NoTerminal } from '../NoTerminal.tsx';
import { texts as payTexts } from '../texts.ts';
import type { PaymentRequest } from '../useTerminalPayment.ts';
import '../../closing/closing.css';
import { SignaturePad } from '../../kit/signature/SignaturePad.tsx';
import { signTexts as texts } from './texts.ts';

type Drawn = OutputOf<typeof calls.getSignatures>;

export interface Signing {
  quote: Quote;
  kept: Drawn;
  hasTerminal: boolean;
}

interface SignDialogProps extends Signing {
  /** With the payment to start, if the customer pays now. */
  onSigned(pay: PaymentRequest | null): void;
  onClose(): void;
}

const KEEP_DELAY_MS = 500;

/** Keeps the ink on the server, so that a tablet that reloads need not ask for it again. Returns whether that failed. */
function useKeptSignatures({ quote: { id, fingerprint }, kept }: Signing, drawn: Drawn): boolean {
  const { customer_signature, advisor_signature } = drawn;
  const [failed, setFailed] = useState(false);
  const untouched = useRef(true);
  untouched.current &&= customer_signature === kept.customer_signature && advisor_signature === kept.advisor_signature;
  useEffect(() => {
    if (untouched.current) return;
    const keep = (): Promise<void> =>
      api(calls.saveSignatures, { id, fingerprint, customer_signature, advisor_signature }).then(
        () => setFailed(false),
        // A first dot is not yet a signature, and a refusal shows when confirming.
        (error: unknown) => setFailed(!(error instanceof ApiError && [409, 422].includes(error.status))),
      );
    const timer = setTimeout(keep, KEEP_DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, fingerprint, customer_signature, advisor_signature]);
  return failed;
}

export function SignDialog({ onSigned, onClose, ...signing }: SignDialogProps): ReactElement {
  const { quote, kept, hasTerminal } = signing;
  const { id, fingerprint, total_cents: total } = quote;
  const user = useUser();
  const formId = useId();
  const [payNow, setPayNow] = useState(false);
  const proposed = depositOf(quote) || halfOf(total);
  const form = useForm<Drawn & Chosen & { customer_name: string }>({
    initial: {
      ...kept,
      customer_name: customerName(quote.customer),
      partly: proposed > 0 && proposed < total,
      amount_cents: proposed,
    },
    validate: (values) => ({
      ...checkChosen(values, total),
      customer_name: !values.customer_name.trim() && REQUIRED,
      customer_signature: !values.customer_signature && calls.SIGNATURES_REQUIRED,
      advisor_signature: !!values.customer_signature && !values.advisor_signature && calls.SIGNATURES_REQUIRED,
    }),
    async submit({ partly, amount_cents, ...values }): Promise<void> {
      const cents = chosenCents({ partly, amount_cents }, total);
      // A quote without a deposit gets none from a proposal that no one took up.
      const agreed = payNow || cents !== proposed || quote.deposit_percent > 0;
      const deposit_cents = cents === depositOf(quote) ? undefined : agreed && cents < total ? cents : null;
      const { message } = await api(calls.confirmQuote, { id, fingerprint, deposit_cents, ...values });
      toast.success(message);
      onSigned(payNow ? { order_id: id, amount_cents: cents, balance_cents: total } : null);
    },
  });
  const notKept = useKeptSignatures(signing, form.values);

  const submit = (now: boolean): object => ({
    type: 'submit',
    form: formId,
    busy: form.busy && payNow === now,
    onClick: () => form.busy || setPayNow(now),
  });
  const canPay = hasTerminal && total > 0;
  const footer = (
    <>
      <Button variant={canPay ? undefined : 'primary'} {...submit(false)}>
        {texts.payLater}
      </Button>
      <Button variant={canPay ? 'primary' : undefined} icon={CreditCard} disabled={!canPay} {...submit(true)}>
        {texts.payNow}
      </Button>
    </>
  );
  return (
    <Dialog title={texts.title} className="sign-dialog" footer={footer} onClose={onClose}>
      <Form form={form} id={formId}>
        {/* As the form's first submit button, it keeps Enter in a field from placing the order. */}
        <button type="submit" disabled hidden />
        {/* The keyboard of a tablet would cover the pads. */}
        <div className="sign-summary" tabIndex={-1} data-autofocus>
          <strong>{texts.summary(quoteNumber(quote), formatEuro(total))}</strong>
          {isMadeToMeasure(quote) && <p className="muted small">{WITHDRAWAL}</p>}
          {rightNotice(quote) && <p className="muted small">{rightNotice(quote)}</p>}
        </div>
        {notKept && <Notice tone="warning">{texts.notKept}</Notice>}
        <div className="sign-columns">
          <TextField
            label={texts.name}
            maxLength={calls.MAX_SIGNER_NAME}
            autoComplete="off"
            {...form.field('customer_name')}
          />
          <div className="stack">
            <AmountChoice form={form} balance={total} first />
            {chosenCents(form.values, total) > Math.max(proposed, halfOf(total)) && (
              <p className="muted small">{payTexts.halfRule}</p>
            )}
            {form.values.partly && !quote.deposit_percent && !quote.delivery_weeks && (
              <p className="muted small">{termTexts.fallback}</p>
            )}
            {!hasTerminal && <NoTerminal />}
          </div>
          <SignaturePad
            label={texts.customer}
            signer={form.values.customer_name}
            {...form.field('customer_signature')}
          />
          <SignaturePad label={texts.adviser} signer={fullName(user)} {...form.field('advisor_signature')} />
        </div>
      </Form>
    </Dialog>
  );
}
