import type { ReactElement } from 'react';
import type { Address } from '../../../shared/api/address.ts';
import { COUNTRIES } from '../../../shared/text/address.ts';
import { Select, TextField } from '../../../widget/ui/Field.tsx';
import { texts } from './texts.ts';

interface AddressFieldsProps {
  /** The `field` of a form or an autosave that has an address's five values. */
  field(name: keyof Address): { value: string; onValue(value: string): void; error?: string };
  readOnly?: boolean;
}

/** Put it in a `.fields` grid. The browser's own address is rarely the one meant, so it does not fill it in. */
export function AddressFields({ field, readOnly }: AddressFieldsProps): ReactElement {
  const common = { readOnly, required: true, autoComplete: 'off' };
  return (
    <>
      <TextField label={texts.street} maxLength={100} {...common} {...field('street_name')} />
      <TextField label={texts.houseNumber} maxLength={20} {...common} {...field('house_number')} />
      <TextField label={texts.postcode} autoCapitalize="characters" {...common} {...field('postcode')} />
      <TextField label={texts.place} maxLength={100} {...common} {...field('place')} />
      <Select label={texts.country} disabled={readOnly} {...field('country')}>
        {Object.entries(COUNTRIES).map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </Select>
    </>
  );
}
