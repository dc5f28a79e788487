import { KeyRound, Pencil, Plus, Trash2, Webhook as WebhookIcon } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { IntegrationCalls, Webhook } from '../../../shared/api/integrations/integrations.ts';
import { EVENTS, openTo } from '../../../shared/api/scopes.ts';
import { EVENT_NAMES } from '../../../shared/integrations/texts.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { withRecentLogin } from '../accounts/confirm-login.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { Table } from '../kit/Table.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { Choices } from './Choices.tsx';
import { DeliveriesDialog, DeliveryBadge } from './DeliveriesDialog.tsx';
import { SecretDialog } from './SecretDialog.tsx';
import { texts } from './texts.ts';

interface Props {
  calls: IntegrationCalls;
  onChanged(): void;
}

function WebhookDialog({
  calls,
  webhook,
  onChanged,
  onClose,
}: Props & { webhook?: Webhook; onClose(): void }): ReactElement {
  const [secret, setSecret] = useState('');
  const options = openTo(EVENTS, calls.party);
  const form = useForm({
    initial: { url: webhook?.url ?? '', events: webhook?.events ?? options, active: webhook?.active ?? true },
    async submit(values, { edited, idempotencyKey }): Promise<void> {
      if (webhook) {
        await withRecentLogin(() => api(calls.updateWebhook, { ...edited(), id: webhook.id }));
        toast.success(texts.saved);
        onClose();
      } else setSecret((await withRecentLogin(() => api(calls.createWebhook, values, { idempotencyKey }))).secret);
      onChanged();
    },
  });
  if (secret) return <SecretDialog title={texts.yourSecret} secret={secret} onClose={onClose} />;
  return (
    <FormDialog title={webhook ? texts.editWebhook : texts.addWebhook} form={form} onClose={onClose}>
      <TextField label={texts.url} type="url" placeholder="https://" required maxLength={2000} {...form.field('url')} />
      <Choices label={texts.events} options={options} names={EVENT_NAMES} {...form.field('events')} />
      {webhook && <Checkbox label={texts.active} hint={texts.activeHint} {...form.check('active')} />}
    </FormDialog>
  );
}

function stateOf({ active, last_status }: Webhook): ReactElement {
  if (!active) return <Badge>{texts.paused}</Badge>;
  return last_status ? <DeliveryBadge status={last_status} /> : <Badge tone="info">{texts.active}</Badge>;
}

export function WebhooksCard({ webhooks, calls, onChanged }: Props & { webhooks: Webhook[] }): ReactElement {
  const [editing, setEditing] = useState<{ webhook?: Webhook } | null>(null);
  const [opened, setOpened] = useState<Webhook | null>(null);
  const remove = useAction(async ({ id, url }: Webhook) => {
    if (!(await confirm({ text: texts.removeQuestion(new URL(url).host), danger: true }))) return;
    await api(calls.removeWebhook, { id });
    toast.success(texts.removed);
    onChanged();
  });
  const [secret, setSecret] = useState('');
  const renew = useAction(async ({ id }: Webhook) => {
    if (await confirm({ title: `${texts.renew}?`, text: texts.renewQuestion, danger: true }))
      setSecret((await withRecentLogin(() => api(calls.renewSecret, { id }))).secret);
  });
  function closeLog(): void {
    setOpened(null);
    onChanged();
  }
  const add = (
    <Button icon={Plus} onClick={() => setEditing({})}>
      {texts.addWebhook}
    </Button>
  );
  return (
    <>
      <Card flush title={texts.webhooks} subtitle={texts.webhooksNote} actions={add}>
        {webhooks.length === 0 ? (
          <EmptyState icon={WebhookIcon} title={texts.noWebhooks} />
        ) : (
          <Table
            label={texts.webhooks}
            rows={webhooks}
            rowKey={({ id }) => id}
            columns={[
              { title: texts.url, cell: ({ url }) => <span className="integrations-url">{url}</span> },
              { title: texts.events, cell: ({ events }) => events.map((event) => EVENT_NAMES[event]).join(', ') },
              { title: texts.status, cell: stateOf },
            ]}
            actions={(webhook) => (
              <>
                <Button small onClick={() => setOpened(webhook)}>
                  {texts.deliveries}
                </Button>
                <Button
                  variant="ghost"
                  small
                  icon={Pencil}
                  label={texts.editWebhook}
                  onClick={() => setEditing({ webhook })}
                />
                <Button variant="ghost" small icon={KeyRound} label={texts.renew} onClick={() => renew.run(webhook)} />
                <Button variant="ghost" small icon={Trash2} label={texts.remove} onClick={() => remove.run(webhook)} />
              </>
            )}
          />
        )}
      </Card>
      {editing && <WebhookDialog calls={calls} {...editing} onChanged={onChanged} onClose={() => setEditing(null)} />}
      {secret && <SecretDialog title={texts.yourSecret} secret={secret} onClose={() => setSecret('')} />}
      {opened && <DeliveriesDialog calls={calls} webhook={opened} onClose={closeLog} />}
    </>
  );
}
