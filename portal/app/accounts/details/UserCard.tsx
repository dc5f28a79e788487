import type { ReactElement } from 'react';
import {
  cancelEmailChange,
  type Details,
  resendVerification,
  updateDetails,
} from '../../../../shared/api/accounts/account.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { Facts } from '../../kit/Facts.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { withRecentLogin } from '../confirm-login.tsx';
import { MailboxLink } from '../demo/MailboxLink.tsx';
import { EditableCard } from './EditableCard.tsx';
import { orBlank, PersonFields, personOf } from './fields.tsx';
import { texts } from './texts.ts';

interface UserCardProps {
  user: Details['user'];
  fixedEmail: boolean;
  onSaved(details: Details): Promise<void>;
  onChanged(): void;
}

export function UserCard({ user, fixedEmail, onSaved, onChanged }: UserCardProps): ReactElement {
  const resend = useAction(() => api(resendVerification, {}).then(() => toast.success(texts.resent)));
  const keep = useAction(() => api(cancelEmailChange, {}).then(onChanged));
  return (
    <EditableCard
      title={texts.contact}
      values={personOf(user)}
      save={(edited) => withRecentLogin(() => api(updateDetails, { type: 'user', ...edited() })).then(onSaved)}
      fields={({ field }) => <PersonFields field={field} emailHint={texts.emailHint} fixedEmail={fixedEmail} />}
    >
      <Facts
        columns={2}
        facts={[
          [texts.name, fullName(user)],
          [texts.email, user.email],
          [texts.roles, user.role_names.join(', ')],
          [texts.phone, orBlank(user.phone_number)],
        ]}
      />
      {(user.pending_email || !user.email_verified) && (
        <Notice tone="warning">
          <div className="stack">
            <p>
              {user.pending_email ? texts.pending(user.pending_email) : texts.unverified} <MailboxLink />
            </p>
            <div className="row">
              <Button small busy={resend.busy} onClick={() => resend.run()}>
                {texts.resend}
              </Button>
              {user.pending_email && (
                <Button small busy={keep.busy} onClick={() => keep.run()}>
                  {texts.keepAddress}
                </Button>
              )}
            </div>
          </div>
        </Notice>
      )}
    </EditableCard>
  );
}
