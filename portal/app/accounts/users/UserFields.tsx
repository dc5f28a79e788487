import type { ReactElement } from 'react';
import { hasRole, ROLES, type Role } from '../../../../shared/api/access.ts';
import { listDealerNames } from '../../../../shared/api/accounts/dealers.ts';
import { Checkbox, Select } from '../../../../widget/ui/Field.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import type { FormState } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { type Person, PersonFields } from '../details/fields.tsx';
import { ROLE_NOTES, texts } from './texts.ts';
import './users.css';

export const NOBODY: Person = { first_name: '', last_name: '', email: '', phone_number: '' };

export interface UserValues extends Person {
  roles: string[];
  company_id: number | null;
  two_factor_required: boolean;
}

interface UserFieldsProps {
  form: FormState<UserValues>;
  emailHint?: string;
  fixedEmail?: boolean;
}

/** Put it in a `.fields` grid. A role with another name, such as 'Premium Dealer', stays until its box is cleared. */
export function UserFields({ form, ...email }: UserFieldsProps): ReactElement {
  const { values, errors } = form;
  const sells = hasRole(values, 'Dealer') || hasRole(values, 'Verkoopadviseur');
  const dealers = useQuery(listDealerNames, {});
  function setRole(role: Role, on: boolean): void {
    const others = values.roles.filter((name) => !hasRole({ roles: [name] }, role));
    form.set({ roles: on ? [...others, role] : others });
  }
  return (
    <>
      <PersonFields field={form.field} {...email} />
      <fieldset className="span">
        <legend className="field-label">{texts.roles}</legend>
        <div className="fields users-roles">
          {ROLES.map((role) => (
            <Checkbox
              key={role}
              label={role}
              hint={ROLE_NOTES[role]}
              error={role === 'Beheerder' && errors.roles}
              checked={hasRole(values, role)}
              onValue={(on) => setRole(role, on)}
            />
          ))}
        </div>
      </fieldset>
      {sells && (
        <div className="span">
          <Loaded query={dealers} lines={2} inline>
            {(all) => (
              <Select
                label={texts.company}
                required
                error={errors.company_id}
                value={values.company_id ?? ''}
                onValue={(id) => form.set({ company_id: Number(id) || null })}
              >
                <option value="">{texts.chooseDealer}</option>
                {all.map(({ id, name, place }) => (
                  <option key={id} value={id}>
                    {[name, place].filter(Boolean).join(', ')}
                  </option>
                ))}
              </Select>
            )}
          </Loaded>
        </div>
      )}
      <Checkbox
        className="span"
        label={texts.requireTwoFactor}
        hint={texts.requireNote}
        {...form.check('two_factor_required')}
      />
    </>
  );
}
