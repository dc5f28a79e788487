import { Plus, ShieldCheck, Users } from 'lucide';
import { type ReactElement, useState } from 'react';
import { ROLES } from '../../../../shared/api/access.ts';
import * as users from '../../../../shared/api/accounts/users.ts';
import { getInvitationProgress } from '../../../../shared/api/progress.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useForm } from '../../kit/useForm.ts';
import { useList } from '../../kit/useList.ts';
import { useProgress } from '../../kit/useProgress.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { columns, ImpersonateButton, userHref } from './columns.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { POLICIES, STATUSES, texts } from './texts.ts';

const optionsOf = (names: Record<string, string>): ReactElement[] =>
  Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));

export default function UsersPage(): ReactElement {
  const list = useList(users.listUsers, {
    filters: ['role', 'status'],
    sort: { by: 'name', direction: 'asc' },
    input: { per_page: 25 },
  });
  const [inviting, setInviting] = useState(false);
  const [policy, setPolicy] = useState<users.TwoFactorPolicy>();
  const openPolicy = useAction(async () => setPolicy((await api(users.getTwoFactorPolicy, {})).policy));
  return (
    <>
      <PageHeader title={texts.title}>
        <Button icon={ShieldCheck} busy={openPolicy.busy} onClick={() => openPolicy.run()}>
          {texts.requireTwoFactor}
        </Button>
        <Button variant="primary" icon={Plus} onClick={() => setInviting(true)}>
          {texts.invite}
        </Button>
      </PageHeader>
      <WaitingNotice onInvited={list.reload} />
      <DataTable
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={({ id }) => id}
        href={userHref}
        toolbar={
          <>
            <Select label={texts.role} hideLabel {...list.filter('role')}>
              {optionsOf({ '': texts.anyRole, ...Object.fromEntries(ROLES.map((role) => [role, role])) })}
            </Select>
            <Select label={texts.status} hideLabel {...list.filter('status')}>
              {optionsOf({ '': texts.anyStatus, ...STATUSES })}
            </Select>
          </>
        }
        empty={{ icon: Users, title: texts.empty }}
        columns={Object.values(columns)}
        actions={(user) => <ImpersonateButton user={user} compact />}
      />
      {inviting && <InviteDialog onInvited={list.reload} onClose={() => setInviting(false)} />}
      {policy && <PolicyDialog policy={policy} onClose={() => setPolicy(undefined)} />}
    </>
  );
}

/** For imported users, who are invited once the portal is ready for them. */
function WaitingNotice({ onInvited }: { onInvited(): void }): ReactElement | null {
  const waiting = useQuery(users.listUsers, { status: 'not_invited', per_page: 1 });
  const count = waiting.data?.total ?? 0;
  const invite = useAction(async () => {
    if (!(await confirm({ text: texts.inviteWaitingText(count) }))) return;
    toast.success(texts.invitedWaiting((await api(users.inviteWaitingUsers, {})).count));
    waiting.reload();
    onInvited();
  });
  const sent = useProgress(getInvitationProgress, invite.busy);
  if (sent && count === 0) {
    const bar = <progress aria-label={texts.sending} max={sent.total} value={sent.done} />;
    return <Notice action={bar}>{texts.sentSoFar(sent.done, sent.total)}</Notice>;
  }
  const action = (
    <Button small busy={invite.busy} onClick={() => invite.run()}>
      {texts.inviteWaiting}
    </Button>
  );
  return count > 0 ? <Notice action={action}>{texts.waiting(count)}</Notice> : null;
}

function PolicyDialog({ policy, onClose }: { policy: users.TwoFactorPolicy; onClose(): void }): ReactElement {
  const form = useForm({
    initial: { policy: policy as string },
    async submit(_, { edited }): Promise<void> {
      await api(
        users.setTwoFactorPolicy,
        edited((typed) => ({ policy: typed.policy as users.TwoFactorPolicy })),
      );
      onClose();
      toast.success(texts.saved);
    },
  });
  return (
    <FormDialog title={texts.requireTwoFactor} size="small" form={form} onClose={onClose}>
      <Select label={texts.policyFor} hint={texts.requireNote} {...form.field('policy')}>
        {optionsOf(POLICIES)}
      </Select>
    </FormDialog>
  );
}
