import { Bell, Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type Broadcast,
  listBroadcastDealers,
  listBroadcasts,
  removeBroadcast,
  saveBroadcast,
} from '../../../../shared/api/content/content-admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { messageOf } from '../../../../shared/stores/toasts.ts';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox, Select } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { Clipped } from '../../kit/Clipped.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { DateField } from '../../kit/DateField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useList } from '../../kit/useList.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { RichText } from './RichText.tsx';
import { broadcastTexts, texts } from './texts.ts';

function BroadcastDialog({
  stored,
  onSaved,
  onClose,
}: {
  stored: Partial<Broadcast>;
  onSaved(): void;
  onClose(): void;
}): ReactElement {
  const dealers = useQuery(listBroadcastDealers, {});
  const { id, content = '', can_be_deleted = true } = stored;
  const form = useForm({
    draft: id ? undefined : 'notification:new',
    initial: { content, can_be_deleted, company_id: String(stored.company_id ?? ''), last_day: stored.last_day ?? '' },
    async submit(values, options): Promise<void> {
      const inputOf = (typed: typeof values): InputOf<typeof saveBroadcast> => ({
        ...typed,
        company_id: Number(typed.company_id) || null,
        last_day: typed.last_day || null,
      });
      await (id
        ? api(saveBroadcast, { ...options.edited(inputOf), id })
        : api(saveBroadcast, inputOf(values), options));
      toast.success(texts.saved);
      onSaved();
      onClose();
    },
  });
  return (
    <FormDialog title={id ? broadcastTexts.edit : broadcastTexts.add} form={form} onClose={onClose}>
      <div className="fields">
        <Select
          label={broadcastTexts.to}
          hint={dealers.error !== undefined && messageOf(dealers.error)}
          {...form.field('company_id')}
        >
          <option value="">{broadcastTexts.everyone}</option>
          {dealers.data?.map((dealer) => (
            <option key={dealer.id} value={dealer.id}>
              {dealer.name}
            </option>
          ))}
        </Select>
        <DateField label={broadcastTexts.lastDay} optional {...form.field('last_day')} />
      </div>
      <RichText label={broadcastTexts.message} short {...form.field('content')} />
      <Checkbox label={broadcastTexts.canBeDeleted} {...form.check('can_be_deleted')} />
    </FormDialog>
  );
}

function status({ last_day, can_be_deleted }: Broadcast): ReactElement {
  if (last_day && last_day < dayOf(new Date())) return <Badge>{broadcastTexts.ended}</Badge>;
  return (
    <Badge tone={can_be_deleted ? 'success' : 'info'}>
      {can_be_deleted ? broadcastTexts.shown : broadcastTexts.pinned}
      {last_day && ` ${broadcastTexts.until(formatDate(last_day))}`}
    </Badge>
  );
}

export default function BroadcastsPage(): ReactElement {
  const list = useList(listBroadcasts);
  const [editing, setEditing] = useState<Partial<Broadcast> | null>(null);
  return (
    <>
      <PageHeader title={broadcastTexts.title} subtitle={broadcastTexts.subtitle}>
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {broadcastTexts.add}
        </Button>
      </PageHeader>
      <DataTable
        label={broadcastTexts.title}
        list={list}
        search={false}
        rowKey={({ id }) => id}
        onOpen={(row) => setEditing(row)}
        empty={{ icon: Bell, title: broadcastTexts.empty }}
        actions={({ id, excerpt }) => (
          <RemoveButton endpoint={removeBroadcast} id={id} name={excerpt} onDone={list.reload} />
        )}
        columns={[
          { title: broadcastTexts.message, cell: ({ excerpt }) => <Clipped text={excerpt} max={80} /> },
          { title: broadcastTexts.to, cell: ({ company_name }) => company_name ?? broadcastTexts.everyone },
          { title: texts.date, sort: 'created_at', nowrap: true, cell: ({ created_at }) => formatDate(created_at) },
          {
            title: broadcastTexts.views,
            minor: true,
            cell: (row) => row.can_be_deleted && broadcastTexts.users(row.views),
          },
          { title: texts.status, cell: status },
        ]}
      />
      {editing && <BroadcastDialog stored={editing} onSaved={list.reload} onClose={() => setEditing(null)} />}
    </>
  );
}
