import { Download, History, Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type Change,
  exportCatalogue,
  getCatalogueDraft,
  getVersionChanges,
  listVersions,
  restoreVersion,
  type VersionRow,
  withdrawVersion,
} from '../../../../shared/api/catalogue/admin.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { download } from '../../kit/download.ts';
import { type Fact, Facts } from '../../kit/Facts.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import type { Column } from '../../kit/Table.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useList } from '../../kit/useList.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { reloadOnAnswer } from '../reloading.ts';
import { AmountsDialog, type AmountsOf } from '../review/Amounts.tsx';
import { texts as reviewTexts } from '../review/texts.ts';
import { texts as common } from '../texts.ts';
import { DraftCard } from './DraftCard.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { texts } from './texts.ts';

const TONES = { planned: 'info', live: 'success', past: 'neutral' } as const;

const columns: Column<VersionRow>[] = [
  {
    title: texts.version,
    cell: ({ id, note }) => (
      <span>
        <strong>{texts.named(id)}</strong>
        <span className="catalogue-note">{note}</span>
      </span>
    ),
  },
  { title: common.status, cell: ({ status }) => <Badge tone={TONES[status]}>{texts.statuses[status]}</Badge> },
  { title: texts.liveAt, nowrap: true, cell: ({ live_at }) => formatDateTime(live_at) },
  { title: texts.author, minor: true, cell: ({ author }) => author ?? texts.commandLine },
];

function VersionChanges({ id }: { id: number }): ReactElement {
  const [opened, setOpened] = useState<AmountsOf>();
  const factOf = ({ item, title, state, details }: Change): Fact => [
    title,
    <span key={item} className="row row-between">
      <span className="pre-line">{details.join('\n') || common.states[state]}</span>
      {state === 'changed' && (
        <Button variant="ghost" small onClick={() => setOpened({ item, title, version: id })}>
          {reviewTexts.amounts.show}
        </Button>
      )}
    </span>,
  ];
  return (
    <>
      <Loaded query={useQuery(getVersionChanges, { id })} lines={2} inline>
        {(changes) =>
          changes.length > 0 ? <Facts facts={changes.map(factOf)} /> : <p className="muted">{texts.sameAsBefore}</p>
        }
      </Loaded>
      {opened && <AmountsDialog {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export default function VersionsPage(): ReactElement {
  const overview = useQuery(getCatalogueDraft, {});
  const list = useList(listVersions);
  const [importing, setImporting] = useState(false);
  function reload(): void {
    overview.reload();
    list.reload();
  }
  const save = useAction((version: number | undefined) => download(exportCatalogue, { version }));
  const restore = useAction(async (id: number, options) => {
    if (
      !(await confirm({
        title: texts.restoreTitle(id),
        text: texts.restoreText,
        yes: texts.restore,
        no: common.cancel,
      }))
    )
      return;
    // The list that the user chose from can be newer than the overview.
    const live = list.data?.data.find(({ status }) => status === 'live');
    const input = { id, live_version: live?.id ?? overview.data?.live_version ?? 0 };
    const { version, overruled } = await reloadOnAnswer(api(restoreVersion, input, options), reload);
    toast.success(texts.published(version));
    if (overruled.length > 0) toast.error(texts.overruled(overruled));
  });
  const withdraw = useAction(async (id: number) => {
    const question = { title: texts.withdrawTitle, text: texts.withdrawText, yes: texts.withdraw, no: common.cancel };
    if (await confirm(question)) await api(withdrawVersion, { id }).finally(reload);
  });

  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button icon={Upload} disabled={!overview.data || overview.loading} onClick={() => setImporting(true)}>
          {texts.import}
        </Button>
        <Button icon={Download} busy={save.busy} onClick={() => save.run(undefined)}>
          {texts.export}
        </Button>
      </PageHeader>
      <Loaded query={overview}>{(data) => <DraftCard overview={data} reload={reload} />}</Loaded>
      <h2 className="catalogue-heading">{texts.history}</h2>
      <DataTable
        label={texts.history}
        list={list}
        search={false}
        empty={{ icon: History, title: texts.noVersions }}
        columns={columns}
        rowKey={({ id }) => id}
        expand={({ id }) => <VersionChanges id={id} />}
        actions={({ id, status }) => (
          <>
            {status !== 'live' && (
              <Button small onClick={() => (status === 'past' ? restore : withdraw).run(id)}>
                {status === 'past' ? texts.restore : texts.withdraw}
              </Button>
            )}
            <Button
              variant="ghost"
              small
              icon={Download}
              label={texts.downloadVersion(id)}
              onClick={() => save.run(id)}
            />
          </>
        )}
      />
      {importing && overview.data && (
        <ImportDialog
          overview={overview.data}
          reload={reload}
          onClose={() => {
            setImporting(false);
            reload();
          }}
        />
      )}
    </>
  );
}
