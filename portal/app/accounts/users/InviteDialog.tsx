import { type ReactElement, useState } from 'react';
import { type Invitation, inviteUser } from '../../../../shared/api/accounts/users.ts';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { SentDialog } from './SentDialog.tsx';
import { texts } from './texts.ts';
import { NOBODY, UserFields, type UserValues } from './UserFields.tsx';

interface InviteDialogProps {
  companyId?: number;
  onInvited(id: number, roles: string[]): void;
  onClose(): void;
}

export function InviteDialog({ companyId, onInvited, onClose }: InviteDialogProps): ReactElement {
  const [sent, setSent] = useState<Invitation>();
  const form = useForm<UserValues>({
    initial: {
      ...NOBODY,
      roles: companyId ? ['Dealer'] : [],
      company_id: companyId ?? null,
      two_factor_required: false,
    },
    async submit(values, options): Promise<void> {
      const { id, invitation } = await api(inviteUser, values, options);
      setSent(invitation);
      onInvited(id, values.roles);
    },
  });
  if (sent) return <SentDialog sent={sent} onClose={onClose} />;
  return (
    <FormDialog title={texts.invite} submitLabel={texts.send} form={form} onClose={onClose}>
      <div className="fields">
        <UserFields form={form} />
      </div>
    </FormDialog>
  );
}
