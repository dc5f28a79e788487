import { type ReactElement, useState } from 'react';
import * as users from '../../../../shared/api/accounts/users.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { SettingRow } from '../../kit/SettingRow.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { SentDialog } from './SentDialog.tsx';
import { texts } from './texts.ts';

interface AccessCardProps {
  user: users.User;
  logins: number;
  onChanged(): void;
}

export function AccessCard({ user, logins, onChanged }: AccessCardProps): ReactElement {
  const { id, active, status, two_factor } = user;
  const [sent, setSent] = useState<users.Invitation>();

  const button = (label: string, work: () => Promise<unknown>, question?: string): ReactElement => (
    <ActionButton label={label} question={question} work={() => work().then(onChanged)} />
  );
  const mailLink = (): Promise<void> => api(users.mailUserLink, { id }).then(setSent);
  const reset = (): Promise<void> =>
    api(users.resetUserTwoFactor, { id }).then(() => toast.success(texts.twoFactorReset));
  const logOut = (): Promise<void> => api(users.logUserOut, { id }).then(() => toast.success(texts.loggedOut));
  const toggle = (): Promise<unknown> => api(users.setUserActive, { id, active: !active });

  const badges = (
    <>
      <Badge tone={two_factor ? 'success' : 'neutral'}>{two_factor ? texts.on : texts.off}</Badge>
      {user.two_factor_required && <Badge tone="info">{texts.required}</Badge>}
    </>
  );
  const joined = status === 'active';
  return (
    <>
      <Card title={texts.access} flush>
        {status !== 'inactive' && (
          <SettingRow
            title={joined ? texts.password : texts.invitation}
            note={joined ? texts.passwordNote : texts.invitationNote}
          >
            {button(joined ? texts.mailLink : texts.send, mailLink)}
          </SettingRow>
        )}
        <SettingRow title={texts.twoFactor} badge={badges} note={two_factor && texts.twoFactorNote}>
          {two_factor && button(texts.resetTwoFactor, reset, texts.resetText)}
        </SettingRow>
        <SettingRow title={texts.logins} note={texts.loginsNote(logins)}>
          {logins > 0 && button(texts.logOut, logOut)}
        </SettingRow>
        <SettingRow title={texts.account} note={texts.accountNote}>
          {active
            ? button(texts.deactivate, toggle, texts.deactivateText(fullName(user)))
            : button(texts.activate, toggle)}
        </SettingRow>
      </Card>
      {sent && <SentDialog sent={sent} onClose={() => setSent(undefined)} />}
    </>
  );
}

interface ActionButtonProps {
  label: string;
  /** Asked first. */
  question?: string;
  work(): Promise<unknown>;
}

function ActionButton({ label, question, work }: ActionButtonProps): ReactElement {
  const action = useAction(async () => (!question || (await confirm({ text: question, danger: true }))) && work());
  return (
    <Button small busy={action.busy} onClick={() => action.run()}>
      {label}
    </Button>
  );
}
