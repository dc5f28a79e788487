import type { ReactElement } from 'react';
import { Checkbox } from '../../../widget/ui/Field.tsx';
import { AmountField } from '../kit/AmountField.tsx';
import type { Errors, FormState } from '../kit/useForm.ts';
import './payments.css';
import { texts } from './texts.ts';

export interface Chosen {
  partly: boolean;
  amount_cents: number | null;
}

export function chosenCents({ partly, amount_cents }: Chosen, balance: number): number {
  return partly ? (amount_cents ?? 0) : balance;
}

export function checkChosen(chosen: Chosen, balance: number): Errors<Chosen> {
  const cents = chosenCents(chosen, balance);
  return {
    amount_cents: chosen.partly && (cents <= 0 ? texts.amountNeeded : cents > balance && texts.aboveBalance(balance)),
  };
}

interface AmountChoiceProps {
  form: Pick<FormState<Chosen>, 'values' | 'errors' | 'set'>;
  balance: number;
  /** Nothing has been paid yet, so a part is a deposit. */
  first: boolean;
}

export function AmountChoice({ form, balance, first }: AmountChoiceProps): ReactElement {
  const { partly, amount_cents } = form.values;
  const rest = balance - (amount_cents ?? 0);
  const radio = (label: string, value: boolean): ReactElement => (
    <Checkbox
      type="radio"
      name="partly"
      label={label}
      checked={partly === value}
      onValue={() => form.set({ partly: value })}
    />
  );
  return (
    <fieldset className="payment-choice">
      <legend className="field-label">{texts.howMuch}</legend>
      {radio(texts.whole(balance), false)}
      {radio(first ? texts.deposit : texts.part, true)}
      {partly && (
        <AmountField
          label={texts.amount}
          hideLabel
          hint={rest >= 0 && texts.remains(rest)}
          value={amount_cents}
          error={form.errors.amount_cents}
          onValue={(cents) => form.set({ amount_cents: cents })}
        />
      )}
    </fieldset>
  );
}
