import { Download, Percent, Plus, Trash2, Upload, Wrench } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  exportDraftParts,
  getCatalogueDraft,
  listDraftParts,
  PARTS_ITEM,
  type PartRow,
  removeDraftPart,
} from '../../../../shared/api/catalogue/admin.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { DataTable } from '../../kit/DataTable.tsx';
import { download } from '../../kit/download.ts';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useList } from '../../kit/useList.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { DraftNotice } from '../DraftNotice.tsx';
import { confirmRemoval } from '../draft-item.ts';
import { booksOf, RaiseDialog } from '../RaiseDialog.tsx';
import { texts as common } from '../texts.ts';
import { partColumns } from './columns.tsx';
import { PartDialog } from './PartDialog.tsx';
import { PartsImportDialog } from './PartsImportDialog.tsx';
import { texts } from './texts.ts';

export default function PartsPage(): ReactElement {
  const overview = useQuery(getCatalogueDraft, {});
  const list = useList(listDraftParts, { filters: ['state'], input: { per_page: 25 } });
  const [dialog, setDialog] = useState<'import' | 'raise' | { part?: PartRow } | null>(null);
  function reload(): void {
    list.reload();
    overview.reload();
  }
  // Also after a cancel: a refused save means that the list is out of date.
  function close(): void {
    setDialog(null);
    reload();
  }
  const save = useAction(() => download(exportDraftParts, {}));
  const remove = useAction(async ({ code, revision }: PartRow) => {
    if (await confirmRemoval(code)) await api(removeDraftPart, { code, revision }).finally(reload);
  });
  const books = (overview.data ? booksOf(overview.data) : []).filter(({ key }) => key === PARTS_ITEM);

  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button icon={Download} label={common.download} busy={save.busy} onClick={() => save.run()} />
        <Button
          icon={Percent}
          label={common.raise.button}
          disabled={books.length === 0}
          onClick={() => setDialog('raise')}
        />
        <Button icon={Plus} onClick={() => setDialog({})}>
          {texts.add}
        </Button>
        <Button variant="primary" icon={Upload} onClick={() => setDialog('import')}>
          {texts.import}
        </Button>
      </PageHeader>
      <DraftNotice overview={overview.data} />
      <DataTable
        label={texts.title}
        list={list}
        search={texts.search}
        toolbar={
          <Select label={common.status} hideLabel {...list.filter('state')}>
            <option value="">{texts.all}</option>
            <option value="new">{common.states.new}</option>
            <option value="changed">{common.states.changed}</option>
          </Select>
        }
        empty={{ icon: Wrench, title: texts.empty, text: texts.emptyText }}
        columns={partColumns}
        rowKey={({ code }) => code}
        onOpen={(part) => setDialog({ part })}
        actions={(part) => (
          <Button
            variant="ghost"
            small
            icon={Trash2}
            label={common.removeNamed(part.code)}
            onClick={() => remove.run(part)}
          />
        )}
      />
      {dialog === 'import' && <PartsImportDialog onClose={close} />}
      {dialog === 'raise' && <RaiseDialog books={books} onClose={close} />}
      {dialog && typeof dialog === 'object' && <PartDialog part={dialog.part} onClose={close} />}
    </>
  );
}
