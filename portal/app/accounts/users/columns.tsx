import { LogIn } from 'lucide';
import type { ReactElement } from 'react';
import { hasRole } from '../../../../shared/api/access.ts';
import { impersonate, type User } from '../../../../shared/api/accounts/users.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { finishWork } from '../../core/router.ts';
import { startAfresh } from '../../core/start-afresh.ts';
import type { Column } from '../../kit/Table.tsx';
import { useAction } from '../../kit/useAction.ts';
import { STATUSES, texts } from './texts.ts';
import './users.css';

const TONES = { active: 'success', invited: 'info', not_invited: 'warning', inactive: 'neutral' } as const;

export const userHref = ({ id }: User): string => `/beheer/gebruikers/${id}`;

export function UserStatus({ user: { status } }: { user: User }): ReactElement {
  return <Badge tone={TONES[status]}>{STATUSES[status]}</Badge>;
}

export const columns = {
  name: {
    title: texts.name,
    sort: 'name',
    cell: (user) => (
      <>
        {fullName(user)} <span className="users-email muted small">{user.email}</span>
      </>
    ),
  },
  company: { title: texts.dealer, sort: 'company', cell: (user) => user.company_name },
  roles: { title: texts.roles, cell: (user) => user.roles.join(', ') },
  twoFactor: { title: texts.twoFactor, minor: true, cell: (user) => (user.two_factor ? texts.on : texts.off) },
  lastLogin: {
    title: texts.lastLogin,
    sort: 'last_login_at',
    minor: true,
    nowrap: true,
    cell: (user) => user.last_login_at && formatDate(user.last_login_at),
  },
  status: { title: texts.status, cell: (user) => <UserStatus user={user} /> },
} satisfies Record<string, Column<User>>;

export function ImpersonateButton({ user, compact }: { user: User; compact?: boolean }): ReactElement | null {
  const start = useAction(async () => {
    await finishWork();
    await api(impersonate, { id: user.id });
    startAfresh('/');
  });
  if (user.status === 'inactive' || hasRole(user, 'Beheerder')) return null;
  const common = { icon: LogIn, busy: start.busy, onClick: () => start.run() };
  return compact ? (
    <Button {...common} small variant="ghost" label={texts.impersonateAs(fullName(user))} />
  ) : (
    <Button {...common}>{texts.impersonateAs(user.first_name)}</Button>
  );
}
