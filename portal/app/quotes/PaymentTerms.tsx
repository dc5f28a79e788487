import type { ReactElement } from 'react';
import { leadDaysOf } from '../../../shared/orders/lead-time.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { asksTooMuch, depositOf, termTexts } from '../../../shared/quotes/payment-terms.ts';
import { quoteTotals } from '../../../shared/quotes/totals.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { Card } from '../kit/Card.tsx';
import { paymentTermTexts as texts } from './payment-texts.ts';
import type { Editor } from './useEditor.ts';

const PERCENTS = [0, 10, 15, 20, 25, 30, 40, 50];
const FOR_BUSINESS = [60, 70, 75, 80, 90, 100];
const WORKING_WEEK = 5;
const WEEKS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 26, 39, 52];

/** The usual values, and the one that another program may have stored. */
const among = (usual: number[], chosen: number | null): number[] =>
  [...new Set([...usual, chosen ?? []].flat())].sort((a, b) => a - b);

export function depositOptions(chosen: number, business = false): ReactElement[] {
  return among(business ? [...PERCENTS, ...FOR_BUSINESS] : PERCENTS, chosen).map((percent) => (
    <option key={percent} value={percent}>
      {texts.percent(percent)}
    </option>
  ));
}

export function PaymentTerms({ editor: { form, draft, locked } }: { editor: Editor }): ReactElement {
  const { deposit_percent, delivery_weeks, company } = form.values;
  const { total_cents, on_request } = quoteTotals(draft);
  const deposit = on_request ? 0 : depositOf({ deposit_percent, total_cents });
  const needed = leadDaysOf(draft.order_items) ?? 0;
  const deliveryHint = delivery_weeks
    ? needed > delivery_weeks * WORKING_WEEK && texts.tooShort(needed)
    : deposit_percent > 0 && !needed && termTexts.fallback;
  return (
    <Card title={texts.title}>
      <fieldset className="fields" disabled={locked}>
        <Select
          label={texts.deposit}
          hint={deposit > 0 && texts.amount(formatEuro(deposit))}
          value={String(deposit_percent)}
          error={form.errors.deposit_percent || (asksTooMuch(draft) ? termTexts.aboveHalf : undefined)}
          onValue={(percent) => form.change({ deposit_percent: Number(percent) })}
        >
          {depositOptions(deposit_percent, company.trim() !== '')}
        </Select>
        <Select
          label={texts.delivery}
          hint={deliveryHint}
          value={String(delivery_weeks ?? '')}
          error={form.errors.delivery_weeks || undefined}
          onValue={(weeks) => form.change({ delivery_weeks: Number(weeks) || null })}
        >
          <option value="">{texts.catalogue}</option>
          {among(WEEKS, delivery_weeks).map((weeks) => (
            <option key={weeks} value={weeks}>
              {texts.weeks(weeks)}
            </option>
          ))}
        </Select>
      </fieldset>
    </Card>
  );
}
