import { ScrollText } from 'lucide';
import type { ReactElement } from 'react';
import { type AuditEntry, listAudit } from '../../../../shared/api/office/oversight.ts';
import { AUDIT_ACTIONS, AUDIT_SUBJECTS, actionText } from '../../../../shared/audit/actions.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import type { Column } from '../../kit/Table.tsx';
import { useList } from '../../kit/useList.ts';
import { Pair } from '../desk/columns.tsx';
import { FILTERS, Filters } from '../desk/Filters.tsx';
import { texts } from './texts.ts';

const COLUMNS: Column<AuditEntry>[] = [
  {
    title: texts.action,
    cell: ({ action, facts }) => (
      <Pair under={facts.map((fact) => fact.join(': ')).join(' · ')}>{actionText(action)}</Pair>
    ),
  },
  {
    title: texts.subject,
    cell: ({ subject, dealer_name }) => (
      <Pair under={dealer_name !== subject?.name && dealer_name}>
        {subject?.href ? <a href={subject.href}>{subject.name}</a> : subject?.name}
      </Pair>
    ),
  },
  {
    title: texts.by,
    cell: ({ user_name, impersonator_name }) => (
      <Pair under={impersonator_name && user_name && texts.as(user_name)}>
        {impersonator_name ?? user_name ?? <span className="muted">{texts.nobody}</span>}
      </Pair>
    ),
  },
  { title: texts.when, sort: 'created_at', nowrap: true, cell: ({ created_at }) => formatDateTime(created_at) },
];

const ACTION_GROUPS = Object.entries(AUDIT_SUBJECTS).map(([subject, title]) => (
  <optgroup key={subject} label={title}>
    <option value={subject}>{texts.allOf(title)}</option>
    {Object.entries(AUDIT_ACTIONS)
      .filter(([action]) => action.startsWith(`${subject}.`))
      .map(([action, text]) => (
        <option key={action} value={action}>
          {text}
        </option>
      ))}
  </optgroup>
));

export default function AuditPage(): ReactElement {
  const list = useList(listAudit, { filters: ['action', ...FILTERS], input: { per_page: 50 } });
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      <DataTable<AuditEntry>
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={({ id }) => id}
        toolbar={
          <>
            <Select label={texts.action} hideLabel {...list.filter('action')}>
              <option value="">{texts.allActions}</option>
              {ACTION_GROUPS}
            </Select>
            <Filters list={list} />
          </>
        }
        empty={{ icon: ScrollText, title: texts.empty }}
        columns={COLUMNS}
      />
    </>
  );
}
