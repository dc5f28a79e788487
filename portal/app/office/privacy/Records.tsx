import { Download, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  erasePersonalData,
  exportPersonalData,
  type PersonalRecord,
  RECORD_KINDS,
} from '../../../../shared/api/office/privacy.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { download } from '../../kit/download.ts';
import { Table } from '../../kit/Table.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { Pair } from '../desk/columns.tsx';
import { texts } from './texts.ts';

const keyOf = ({ kind, id }: PersonalRecord): string => `${kind} ${id}`;

function Fate({ kind, obstacle, retain_until, retained }: PersonalRecord): ReactElement {
  const outcome = kind === 'order' ? texts.anonymised : texts.goes;
  const word = obstacle ? texts.blocked : retained ? texts.retained : retain_until ? texts.partly : outcome;
  return (
    <Pair under={obstacle ?? (retain_until && texts.keptUntil(formatDate(retain_until)))}>
      <span>
        <Badge tone={obstacle ? 'warning' : retained ? 'success' : 'neutral'}>{word}</Badge>
      </span>
    </Pair>
  );
}

export function Records({ records, onErased }: { records: PersonalRecord[]; onErased(): void }): ReactElement {
  const [keys, setKeys] = useState<string[]>([]);
  const chosen = records.filter((record) => keys.includes(keyOf(record)));
  const input = { records: chosen.map(({ kind, id }) => ({ kind, id })) };
  const exporting = useAction(() => download(exportPersonalData, input));
  const erasing = useAction(async (_: undefined, options) => {
    const obstacle = chosen.find((record) => record.obstacle)?.obstacle;
    if (obstacle) return toast.error(obstacle);
    const text = texts.eraseQuestion(chosen.length, chosen.filter((record) => record.retain_until).length);
    if (!(await confirm({ title: texts.eraseTitle, text, danger: true }))) return;
    await api(erasePersonalData, input, options).finally(onErased);
    setKeys([]);
    toast.success(texts.erased);
  });
  const none = chosen.length === 0;
  return (
    <Card
      flush
      title={texts.found(records.length)}
      subtitle={texts.choose}
      actions={
        <Checkbox
          label={texts.all}
          checked={chosen.length === records.length}
          onValue={(all) => setKeys(all ? records.map(keyOf) : [])}
        />
      }
      footer={
        <>
          <Button
            variant="primary"
            icon={Download}
            disabled={none}
            busy={exporting.busy}
            onClick={() => exporting.run()}
          >
            {texts.export}
          </Button>
          <Button icon={Trash2} disabled={none} busy={erasing.busy} onClick={() => erasing.run(undefined)}>
            {texts.erase}
          </Button>
          <span className="muted small" aria-live="polite">
            {texts.chosen(chosen.length)}
          </span>
        </>
      }
    >
      <Table<PersonalRecord>
        label={texts.title}
        rows={records}
        rowKey={keyOf}
        columns={[
          {
            title: texts.record,
            nowrap: true,
            cell: (record) => (
              <Checkbox
                className="desk-choice"
                label={`${RECORD_KINDS[record.kind]} ${record.number}`}
                checked={chosen.includes(record)}
                onValue={(on) => setKeys(on ? [...keys, keyOf(record)] : keys.filter((key) => key !== keyOf(record)))}
              />
            ),
          },
          { title: texts.consumer, cell: ({ name, contact }) => <Pair under={contact.join('\n')}>{name}</Pair> },
          {
            title: texts.dealer,
            cell: (record) => <Pair under={formatDate(record.created_at)}>{record.dealer_name}</Pair>,
          },
          { title: texts.fate, cell: (record) => <Fate {...record} /> },
        ]}
      />
    </Card>
  );
}
