import { type ReactElement, useState } from 'react';
import { createDealer } from '../../../../shared/api/accounts/dealers.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { navigate } from '../../core/router.ts';
import { AmountField } from '../../kit/AmountField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { PersonFields, personOf } from '../details/fields.tsx';
import { SentDialog } from '../users/SentDialog.tsx';
import { NOBODY } from '../users/UserFields.tsx';
import { texts } from './texts.ts';

export function NewDealerDialog({ onClose }: { onClose(): void }): ReactElement {
  const [made, setMade] = useState<OutputOf<typeof createDealer>>();
  const form = useForm({
    initial: { name: '', customer_number: '', discount_basis_points: null as number | null, ...NOBODY },
    validate: (values) => ({ discount_basis_points: values.discount_basis_points === null && texts.discountNeeded }),
    async submit({ name, customer_number, discount_basis_points, ...person }, options): Promise<void> {
      const dealer = { name, customer_number, discount_basis_points: discount_basis_points ?? 0 };
      setMade(await api(createDealer, { ...dealer, user: personOf(person) }, options));
    },
  });
  if (made?.invitation)
    return <SentDialog sent={made.invitation} onClose={() => navigate(`/beheer/dealers/${made.id}`)} />;
  return (
    <FormDialog title={texts.add} submitLabel={texts.invite} form={form} onClose={onClose}>
      <div className="fields">
        <TextField className="span" label={texts.name} required maxLength={200} {...form.field('name')} />
        <AmountField
          label={texts.discount}
          hint={texts.discountHint}
          unit="%"
          required
          {...form.field('discount_basis_points')}
        />
        <TextField label={texts.number} optional maxLength={50} {...form.field('customer_number')} />
      </div>
      <hr />
      <div>
        <h3>{texts.firstUser}</h3>
        <p className="muted small">{texts.firstUserNote}</p>
      </div>
      <div className="fields">
        <PersonFields field={form.field} />
      </div>
    </FormDialog>
  );
}
