import { type ReactElement, useState } from 'react';
import {
  changePassword,
  endLogins,
  getTwoFactorStatus,
  type Login,
  listLogins,
} from '../../../../shared/api/accounts/account.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { useUser } from '../../core/user.ts';
import { Card } from '../../kit/Card.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { SettingRow } from '../../kit/SettingRow.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useForm } from '../../kit/useForm.ts';
import { type Query, useQuery } from '../../kit/useQuery.ts';
import { withRecentLogin } from '../confirm-login.tsx';
import { NewPasswordFields, PasswordField } from '../PasswordField.tsx';
import { TwoFactorRows } from './TwoFactorRows.tsx';
import { texts } from './texts.ts';

/** `locked` while a Beheerder acts as the user. */
export function SecurityCards({ locked }: { locked: boolean }): ReactElement {
  const status = useQuery(getTwoFactorStatus, locked ? null : {});
  const logins = useQuery(listLogins, locked ? null : {});
  const [changing, setChanging] = useState(false);
  function reload(): void {
    status.reload();
    logins.reload();
  }
  if (locked) return <Card title={texts.security} subtitle={texts.onlySelf} />;
  return (
    <>
      <Card title={texts.security} flush>
        <SettingRow title={texts.password} note={texts.passwordNote}>
          <Button small onClick={() => setChanging(true)}>
            {texts.changePassword}
          </Button>
        </SettingRow>
        <Loaded query={status} lines={2} inline>
          {(data) => <TwoFactorRows status={data} onChanged={reload} />}
        </Loaded>
      </Card>
      <LoginsCard logins={logins} />
      {changing && <PasswordDialog onChanged={reload} onClose={() => setChanging(false)} />}
    </>
  );
}

function PasswordDialog({ onChanged, onClose }: { onChanged(): void; onClose(): void }): ReactElement {
  const form = useForm({
    initial: { current_password: '', password: '', password_confirmation: '' },
    async submit(values): Promise<void> {
      await api(changePassword, values);
      onChanged();
      onClose();
      toast.success(texts.passwordChanged);
    },
  });
  return (
    <FormDialog disposable title={texts.changePassword} size="small" form={form} onClose={onClose}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={useUser().email} />
      <PasswordField label={texts.currentPassword} data-autofocus {...form.field('current_password')} />
      <NewPasswordFields field={form.field} />
    </FormDialog>
  );
}

function LoginsCard({ logins }: { logins: Query<Login[]> }): ReactElement {
  const end = useAction(async (id: string | undefined) => {
    await withRecentLogin(() => api(endLogins, { id }));
    logins.reload();
    toast.success(texts.ended);
  });
  const endOthers = (logins.data?.length ?? 0) > 2 && (
    <Button small onClick={() => end.run(undefined)}>
      {texts.endOthers}
    </Button>
  );
  return (
    <Card title={texts.logins} actions={endOthers} flush>
      <Loaded query={logins} lines={2} inline>
        {(all) =>
          all.map(({ id, device, created_at, seen_at, current, kiosk }) => (
            <SettingRow
              key={id}
              title={device}
              badge={current ? <Badge tone="success">{texts.thisDevice}</Badge> : kiosk && <Badge>{texts.kiosk}</Badge>}
              note={texts.seen(formatDateTime(created_at), formatDateTime(seen_at))}
            >
              {!current && (
                <Button small onClick={() => end.run(id)}>
                  {texts.end}
                </Button>
              )}
            </SettingRow>
          ))
        }
      </Loaded>
    </Card>
  );
}
