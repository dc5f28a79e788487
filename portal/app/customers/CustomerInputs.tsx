import type { ReactElement } from 'react';
import type { CustomerFields } from '../../../shared/api/customers/customers.ts';
import { TextField } from '../../../widget/ui/Field.tsx';
import { AddressFields } from '../kit/AddressFields.tsx';
import { customerTexts as texts } from './texts.ts';

interface CustomerInputsProps {
  /** The `field` of a form or an autosave that has a customer's ten values. */
  field(name: keyof CustomerFields): { value: string; onValue(value: string): void; error?: string };
  /** A quote needs all but the company's name; a lead starts with less. */
  required?: boolean;
  readOnly?: boolean;
  /** Only what it takes to reach someone, for a visitor who types on a tablet. */
  brief?: boolean;
}

/** Put it in a `.fields` grid. */
export function CustomerInputs({ field, required = false, readOnly, brief }: CustomerInputsProps): ReactElement {
  const common = { readOnly, required, autoComplete: 'off' };
  return (
    <>
      <TextField label={texts.firstName} maxLength={100} {...common} {...field('first_name')} />
      <TextField label={texts.lastName} maxLength={100} {...common} {...field('last_name')} />
      <TextField label={texts.email} type="email" {...common} {...field('email')} />
      <TextField label={texts.phone} type="tel" maxLength={40} {...common} {...field('phone_number')} />
      {brief ? (
        <>
          <TextField label={texts.postcode} autoCapitalize="characters" {...common} {...field('postcode')} />
          <TextField label={texts.place} maxLength={100} {...common} {...field('place')} />
        </>
      ) : (
        <>
          <AddressFields field={(name) => ({ required, ...field(name) })} readOnly={readOnly} />
          <TextField
            label={texts.company}
            optional
            maxLength={100}
            {...common}
            required={false}
            {...field('company')}
          />
        </>
      )}
    </>
  );
}
