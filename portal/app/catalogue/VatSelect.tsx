import type { ReactElement } from 'react';
import { type FieldProps, Select } from '../../../widget/ui/Field.tsx';
import { texts } from './texts.ts';

interface VatSelectProps extends Partial<FieldProps> {
  /** Null until it is answered: a wrong guess is 21% off. */
  value: boolean | null;
  onValue(included: boolean): void;
}

export function VatSelect({ value, onValue, ...field }: VatSelectProps): ReactElement {
  return (
    <Select label={texts.vat.label} {...field} value={String(value ?? '')} onValue={(text) => onValue(text === 'true')}>
      <option value="" disabled>
        {texts.choose}
      </option>
      <option value="true">{texts.vat.included}</option>
      <option value="false">{texts.vat.excluded}</option>
    </Select>
  );
}
