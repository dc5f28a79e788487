import { Plus, Users } from 'lucide';
import { type ReactElement, useState } from 'react';
import { hasRole } from '../../../../shared/api/access.ts';
import { listUsers } from '../../../../shared/api/accounts/users.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { Pager } from '../../kit/Pager.tsx';
import { Table } from '../../kit/Table.tsx';
import { useList } from '../../kit/useList.ts';
import { columns, ImpersonateButton, userHref } from '../users/columns.tsx';
import { InviteDialog } from '../users/InviteDialog.tsx';
import { texts } from './texts.ts';

export function DealerUsers({ companyId, onFitter }: { companyId: number; onFitter(id: number): void }): ReactElement {
  const list = useList(listUsers, { input: { company_id: companyId }, local: true });
  const [inviting, setInviting] = useState(false);
  function invited(id: number, roles: string[]): void {
    list.reload();
    if (hasRole({ roles }, 'Montagepartner')) onFitter(id);
  }
  const invite = (
    <Button small icon={Plus} onClick={() => setInviting(true)}>
      {texts.inviteUser}
    </Button>
  );
  return (
    <>
      <Card title={texts.users} actions={invite} flush>
        <Loaded query={list} lines={3} inline>
          {(page) =>
            page.total === 0 ? (
              <EmptyState icon={Users} title={texts.noUsers} />
            ) : (
              <>
                <Table
                  label={texts.users}
                  rows={page.data}
                  rowKey={({ id }) => id}
                  href={userHref}
                  columns={[columns.name, columns.roles, columns.status]}
                  actions={(user) => <ImpersonateButton user={user} compact />}
                />
                {page.last_page > 1 && <Pager page={page} onPage={list.setPage} />}
              </>
            )
          }
        </Loaded>
      </Card>
      {inviting && <InviteDialog companyId={companyId} onInvited={invited} onClose={() => setInviting(false)} />}
    </>
  );
}
