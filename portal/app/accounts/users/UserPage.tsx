import type { ReactElement } from 'react';
import { getUser, updateUser } from '../../../../shared/api/accounts/users.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { actionText } from '../../../../shared/audit/actions.ts';
import type { Submission } from '../../../../shared/stores/form.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { api, session } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { useUser } from '../../core/user.ts';
import { Card } from '../../kit/Card.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { EditableCard } from '../details/EditableCard.tsx';
import { orBlank, personOf } from '../details/fields.tsx';
import { AccessCard } from './AccessCard.tsx';
import { ImpersonateButton, UserStatus } from './columns.tsx';
import { texts } from './texts.ts';
import { UserFields, type UserValues } from './UserFields.tsx';

export default function UserPage({ params }: PageProps): ReactElement {
  const query = useQuery(getUser, { id: Number(params.id) });
  return (
    <Loaded query={query} lines={10}>
      {(data) => <UserView {...data} reload={query.reload} />}
    </Loaded>
  );
}

function UserView({ user, logins, history, reload }: OutputOf<typeof getUser> & { reload(): void }): ReactElement {
  const { id, roles, company_id, two_factor_required } = user;
  const isSelf = useUser().id === id;
  async function save(edited: Submission<UserValues>['edited']): Promise<void> {
    await api(updateUser, { id, ...edited() });
    reload();
    if (isSelf) await session.refresh();
  }
  const dealer = company_id && <a href={`/beheer/dealers/${company_id}`}>{user.company_name}</a>;
  return (
    <>
      <PageHeader
        title={fullName(user)}
        badge={<UserStatus user={user} />}
        back={{ href: '/beheer/gebruikers', label: texts.title }}
      >
        <ImpersonateButton user={user} />
      </PageHeader>
      <div className="split">
        <div className="stack">
          <EditableCard<UserValues>
            title={texts.details}
            values={{ ...personOf(user), roles, company_id, two_factor_required }}
            save={save}
            fields={(form) => <UserFields form={form} emailHint={texts.emailHint} fixedEmail={isSelf} />}
          >
            <Facts
              columns={2}
              facts={[
                [texts.email, user.email],
                [texts.phone, orBlank(user.phone_number)],
                [texts.roles, roles.join(', ')],
                [texts.dealer, dealer],
                [texts.lastLogin, user.last_login_at ? formatDateTime(user.last_login_at) : texts.never],
              ]}
            />
          </EditableCard>
          {!isSelf && <AccessCard user={user} logins={logins} onChanged={reload} />}
        </div>
        <Card title={texts.history} subtitle={history.length === 0 && texts.noHistory}>
          {history.length > 0 && (
            <ol className="plain-list stack" aria-label={texts.history}>
              {history.map((event) => (
                <li key={event.id}>
                  {actionText(event.action)}
                  <p className="muted small">
                    {formatDateTime(event.created_at)}
                    {event.by && texts.by(event.by)}
                  </p>
                </li>
              ))}
            </ol>
          )}
        </Card>
      </div>
    </>
  );
}
