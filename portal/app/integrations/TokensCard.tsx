import { KeyRound, Plus } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { IntegrationCalls, Token } from '../../../shared/api/integrations/integrations.ts';
import { openTo, SCOPES, type Scope } from '../../../shared/api/scopes.ts';
import { SCOPE_NAMES } from '../../../shared/integrations/texts.ts';
import { dayOf, formatDate, formatDateTime } from '../../../shared/text/dates.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextField } from '../../../widget/ui/Field.tsx';
import { withRecentLogin } from '../accounts/confirm-login.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { DateField } from '../kit/DateField.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { Table } from '../kit/Table.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { Choices } from './Choices.tsx';
import { SecretDialog } from './SecretDialog.tsx';
import { texts } from './texts.ts';

interface Props {
  calls: IntegrationCalls;
  onChanged(): void;
}

function NewTokenDialog({ calls, onChanged, onClose }: Props & { onClose(): void }): ReactElement {
  const [secret, setSecret] = useState('');
  const form = useForm({
    initial: { name: '', scopes: [] as Scope[], valid_until: '' },
    async submit(values, options): Promise<void> {
      setSecret(
        (
          await withRecentLogin(() =>
            api(calls.createToken, { ...values, valid_until: values.valid_until || null }, options),
          )
        ).secret,
      );
      onChanged();
    },
  });
  if (secret) return <SecretDialog title={texts.yourToken} secret={secret} onClose={onClose} />;
  return (
    <FormDialog title={texts.addToken} submitLabel={texts.addToken} form={form} onClose={onClose}>
      <TextField label={texts.name} hint={texts.nameHint} required maxLength={100} {...form.field('name')} />
      <Choices
        label={texts.scopes}
        options={openTo(SCOPES, calls.party)}
        names={SCOPE_NAMES}
        {...form.field('scopes')}
      />
      <DateField
        label={texts.validUntil}
        hint={texts.validUntilHint}
        optional
        min="today"
        {...form.field('valid_until')}
      />
    </FormDialog>
  );
}

function validity({ valid_until }: Token): ReactNode {
  if (!valid_until) return texts.unlimited;
  return valid_until < dayOf(new Date()) ? <Badge tone="danger">{texts.expired}</Badge> : formatDate(valid_until);
}

export function TokensCard({ tokens, calls, onChanged }: Props & { tokens: Token[] }): ReactElement {
  const [adding, setAdding] = useState(false);
  const revoke = useAction(async ({ id, name }: Token) => {
    if (!(await confirm({ text: texts.revokeQuestion(name), danger: true }))) return;
    await api(calls.revokeToken, { id });
    toast.success(texts.revoked);
    onChanged();
  });
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {texts.addToken}
    </Button>
  );
  return (
    <>
      <Card flush title={texts.tokens} subtitle={texts.tokensNote} actions={add}>
        {tokens.length === 0 ? (
          <EmptyState icon={KeyRound} title={texts.noTokens} />
        ) : (
          <Table
            label={texts.tokens}
            rows={tokens}
            rowKey={({ id }) => id}
            columns={[
              { title: texts.name, cell: ({ name }) => name },
              { title: texts.token, nowrap: true, cell: ({ ending }) => `lamel_…${ending}` },
              { title: texts.scopes, cell: ({ scopes }) => scopes.map((scope) => SCOPE_NAMES[scope]).join(', ') },
              { title: texts.created, nowrap: true, minor: true, cell: ({ created_at }) => formatDate(created_at) },
              { title: texts.validUntil, nowrap: true, cell: validity },
              {
                title: texts.lastUsed,
                nowrap: true,
                cell: ({ last_used_at: at }) => (at ? formatDateTime(at) : texts.never),
              },
            ]}
            actions={(token) => (
              <Button small onClick={() => revoke.run(token)}>
                {texts.revoke}
              </Button>
            )}
          />
        )}
      </Card>
      {adding && <NewTokenDialog calls={calls} onChanged={onChanged} onClose={() => setAdding(false)} />}
    </>
  );
}
