import { Plus, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MAX_PRICE_LINES } from '../../../shared/api/quotes/quote.ts';
import { BASIS } from '../../../shared/pricing/money.ts';
import { chosenRates } from '../../../shared/quotes/rates.ts';
import { texts as problemTexts } from '../../../shared/quotes/texts.ts';
import { isOverDiscounted } from '../../../shared/quotes/totals.ts';
import type { PriceLine } from '../../../shared/quotes/values.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select, TextField } from '../../../widget/ui/Field.tsx';
import { AmountField } from '../kit/AmountField.tsx';
import { Card } from '../kit/Card.tsx';
import { ChargeFields } from './ChargeFields.tsx';
import { productTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

export const AMOUNT_DELAY_MS = 1000;

function DiscountFields({ editor: { form, draft } }: { editor: Editor }): ReactElement {
  const { discount } = form.values;
  const [chosen, setShare] = useState(false);
  const share = discount ? 'basis_points' in discount : chosen;
  const value = discount && ('cents' in discount ? discount.cents : discount.basis_points);
  function set(amount: number | null, asShare: boolean): void {
    setShare(asShare);
    form.change({ discount: !amount ? null : asShare ? { basis_points: amount } : { cents: amount } }, AMOUNT_DELAY_MS);
  }

  function choose(kind: string): void {
    const asShare = kind === 'share';
    setShare(asShare);
    if (value) set(asShare && value > BASIS ? null : value, asShare);
  }
  return (
    <div className="fields">
      <AmountField
        key={String(share)}
        label={texts.discount}
        placeholder="0,00"
        unit={share ? '%' : '€'}
        limit={share ? { max: BASIS, message: texts.discountTooLarge } : undefined}
        value={value}
        error={form.errors.discount || (isOverDiscounted(draft) && problemTexts.discountTooHigh)}
        onValue={(amount) => set(amount, share)}
      />
      <Select label={texts.discountKind} value={share ? 'share' : 'amount'} onValue={choose}>
        <option value="amount">{texts.asAmount}</option>
        <option value="share">{texts.asShare}</option>
      </Select>
    </div>
  );
}

export function PriceLines({ editor }: { editor: Editor }): ReactElement {
  const { form, locked } = editor;
  const lines = form.values.added_prices;
  const [added, setAdded] = useState<number | null>(null);
  // The rows are made anew after a removal, so that a field's unreadable text does not pass to the next row.
  const [removals, setRemovals] = useState(0);
  const set = (added_prices: PriceLine[]): void => form.change({ added_prices }, AMOUNT_DELAY_MS);
  const change = (place: number, changes: Partial<PriceLine>): void =>
    set(lines.map((line, index) => (index === place ? { ...line, ...changes } : line)));

  function add(): void {
    const [shared = null, other] = chosenRates(editor.draft);
    setAdded(lines.length);
    set([
      ...lines,
      { label: '', price_cents: 0, vat_included: false, chosen_vat_percent: other === undefined ? shared : null },
    ]);
  }
  function remove(place: number): void {
    setAdded(null);
    setRemovals(removals + 1);
    set(lines.toSpliced(place, 1));
  }
  const row = (line: PriceLine, place: number): ReactElement => (
    <fieldset key={`${removals} ${place}`} className="quote-charge" aria-label={texts.priceLine(place + 1)}>
      <TextField
        label={texts.label}
        maxLength={200}
        autoFocus={place === added}
        value={line.label}
        onValue={(label) => change(place, { label })}
      />
      <ChargeFields editor={editor} label={texts.price} value={line} onChange={(changes) => change(place, changes)} />
      {!locked && (
        <Button variant="ghost" icon={Trash2} label={texts.removePriceLine(place + 1)} onClick={() => remove(place)} />
      )}
    </fieldset>
  );
  return (
    <Card title={texts.priceLines} subtitle={!locked && texts.priceLinesHint}>
      <fieldset className="stack" disabled={locked}>
        {lines.map(row)}
        {!locked && lines.length < MAX_PRICE_LINES && (
          <div>
            <Button icon={Plus} onClick={add}>
              {texts.addPriceLine}
            </Button>
          </div>
        )}
        {(!locked || lines.length > 0) && <hr />}
        <DiscountFields editor={editor} />
      </fieldset>
    </Card>
  );
}
