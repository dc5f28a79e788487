import { Percent } from 'lucide';
import type { ReactElement } from 'react';
import { allAtRate, chosenRates, USUAL_VAT_PERCENTS } from '../../../shared/quotes/rates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select } from '../../../widget/ui/Field.tsx';
import { rateTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

const MIXED = 'mixed';

interface RateSelectProps {
  label?: string;
  /** The company's rate. */
  standard: number;
  value: number | null | undefined | typeof MIXED;
  error?: string | false | null;
  onValue(percent: number | null): void;
}

export function RateSelect({ label = texts.rate, standard, value, error, onValue }: RateSelectProps): ReactElement {
  const others = USUAL_VAT_PERCENTS.filter((percent) => percent !== standard);
  const percents = [...new Set(typeof value === 'number' ? [...others, value] : others)].sort((a, b) => b - a);
  return (
    <Select
      className="quote-rate"
      label={label}
      error={error}
      value={String(value ?? '')}
      onValue={(choice) => onValue(choice === '' ? null : Number(choice))}
    >
      {value === MIXED && (
        <option value={MIXED} disabled>
          {texts.mixed}
        </option>
      )}
      <option value="">{texts.standard(standard)}</option>
      {percents.map((percent) => (
        <option key={percent} value={percent}>
          {texts.percent(percent)}
        </option>
      ))}
    </Select>
  );
}

/** Few quotes need another rate, so the fields for it stay away until they are asked for. */
export function QuoteRates({ editor: { draft, form, ratesShown, showRates } }: { editor: Editor }): ReactElement {
  const [first, second] = chosenRates(draft);
  if (!ratesShown) {
    return (
      <Button variant="ghost" icon={Percent} onClick={showRates}>
        {texts.other}
      </Button>
    );
  }
  return (
    <div className="quote-rates">
      <RateSelect
        label={texts.all}
        standard={draft.consumer_vat_percent}
        value={second === undefined ? first : MIXED}
        onValue={(percent) => form.change(allAtRate(draft, percent), 0)}
      />
      <p className="muted small">{texts.hint}</p>
    </div>
  );
}
