import type { ReactElement } from 'react';
import type { CompanyContact } from '../../../../shared/api/accounts/account.ts';
import { addressLines } from '../../../../shared/text/address.ts';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { AddressFields } from '../../kit/AddressFields.tsx';
import type { Fact } from '../../kit/Facts.tsx';
import type { Bindings } from '../../kit/useForm.ts';
import { texts } from './texts.ts';

export type Person = Record<'first_name' | 'last_name' | 'email' | 'phone_number', string>;

export const personOf = ({ first_name, last_name, email, phone_number }: Person): Person => ({
  first_name,
  last_name,
  email,
  phone_number,
});

export const orBlank = (value: string): ReactElement => (
  <span className={value ? 'pre-line' : 'muted'}>{value || texts.blank}</span>
);

interface PersonFieldsProps {
  field: Bindings<Person>['field'];
  emailHint?: string;
  fixedEmail?: boolean;
}

export function PersonFields({ field, emailHint, fixedEmail }: PersonFieldsProps): ReactElement {
  return (
    <>
      <TextField label={texts.firstName} required maxLength={100} autoComplete="off" {...field('first_name')} />
      <TextField label={texts.lastName} optional maxLength={100} autoComplete="off" {...field('last_name')} />
      <TextField
        label={texts.email}
        type="email"
        required
        autoComplete="off"
        readOnly={fixedEmail}
        hint={fixedEmail ? undefined : emailHint}
        {...field('email')}
      />
      <TextField label={texts.phone} type="tel" optional autoComplete="off" {...field('phone_number')} />
    </>
  );
}

export function CompanyFields({ field }: { field: Bindings<CompanyContact>['field'] }): ReactElement {
  return (
    <>
      <TextField label={texts.companyName} required maxLength={200} {...field('name')} />
      <TextField label={texts.email} type="email" optional autoComplete="off" {...field('email')} />
      <AddressFields field={field} />
      <TextField label={texts.phone} type="tel" optional autoComplete="off" {...field('phone_number')} />
    </>
  );
}

export function companyFacts(company: CompanyContact): Fact[] {
  return [
    [texts.companyName, company.name],
    [texts.email, orBlank(company.email)],
    [texts.address, orBlank(addressLines(company).join('\n'))],
    [texts.phone, orBlank(company.phone_number)],
  ];
}
