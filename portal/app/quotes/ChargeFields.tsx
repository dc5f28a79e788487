import type { ReactElement } from 'react';
import type { PriceLine } from '../../../shared/quotes/values.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { AmountField } from '../kit/AmountField.tsx';
import { productTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';
import { RateSelect } from './VatRate.tsx';

type Charge = Pick<PriceLine, 'price_cents' | 'vat_included' | 'chosen_vat_percent'>;

interface ChargeFieldsProps {
  editor: Editor;
  label: string;
  value: Charge;
  onChange(changes: Partial<Charge>): void;
}

/** An amount, whether VAT is in it, and at which rate. */
export function ChargeFields({ editor, label, value, onChange }: ChargeFieldsProps): ReactElement {
  return (
    <>
      <AmountField
        label={label}
        placeholder="0,00"
        value={value.price_cents || null}
        onValue={(cents) => onChange({ price_cents: cents ?? 0 })}
      />
      <Select
        label={texts.vat}
        value={String(value.vat_included)}
        onValue={(choice) => onChange({ vat_included: choice === 'true' })}
      >
        <option value="false">{texts.excluding}</option>
        <option value="true">{texts.including}</option>
      </Select>
      {editor.ratesShown && (
        <RateSelect
          standard={editor.draft.consumer_vat_percent}
          value={value.chosen_vat_percent}
          onValue={(chosen_vat_percent) => onChange({ chosen_vat_percent })}
        />
      )}
    </>
  );
}
