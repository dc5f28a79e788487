import { BadgeCheck, Download, Pencil, Trash2, Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getCatalogueDraft, type ItemState } from '../../../../shared/api/catalogue/admin.ts';
import { type CaseRow, exportCases, listCases, removeCases } from '../../../../shared/api/catalogue/cases.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { download } from '../../kit/download.ts';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useList } from '../../kit/useList.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { DraftNotice, StateBadge } from '../DraftNotice.tsx';
import { texts as common } from '../texts.ts';
import { CaseDialog } from './CaseDialog.tsx';
import { CasesImportDialog } from './CasesImportDialog.tsx';
import { CaseDetails, caseColumns } from './CaseTable.tsx';
import { texts } from './texts.ts';

const nameOf = ({ title, sizes }: CaseRow): string => `${title} ${sizes}`.trim();

export default function CasesPage(): ReactElement {
  const overview = useQuery(getCatalogueDraft, {});
  const list = useList(listCases, { filters: ['product'] });
  const [dialog, setDialog] = useState<'import' | CaseRow>();
  const { count = 0, failed = 0 } = list.data ?? {};
  function close(): void {
    setDialog(undefined);
    overview.reload();
    list.reload();
  }
  const save = useAction(() => download(exportCases, {}));
  const remove = useAction(async (row: CaseRow) => {
    const question = {
      title: `${texts.remove(nameOf(row))}?`,
      text: texts.removeText,
      yes: common.remove,
      no: common.cancel,
    };
    if (await confirm({ ...question, danger: true })) await api(removeCases, { keys: [row.key] }).finally(close);
  });

  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button icon={Download} disabled={count === 0} busy={save.busy} onClick={() => save.run()}>
          {common.download}
        </Button>
        <Button variant="primary" icon={Upload} onClick={() => setDialog('import')}>
          {texts.import}
        </Button>
      </PageHeader>
      <DraftNotice overview={overview.data} />
      {failed > 0 && <Notice tone="warning">{texts.failing(failed, count)}</Notice>}
      <DataTable<CaseRow & { state: ItemState }>
        label={texts.title}
        list={list}
        search={texts.search}
        toolbar={
          <Select label={texts.product} hideLabel {...list.filter('product')}>
            <option value="">{texts.allProducts}</option>
            {overview.data?.products.map(({ slug, title }) => (
              <option key={slug} value={slug}>
                {title}
              </option>
            ))}
          </Select>
        }
        empty={{ icon: BadgeCheck, title: texts.none, text: texts.noneText }}
        columns={[
          ...caseColumns,
          {
            title: common.status,
            minor: true,
            cell: ({ state }) =>
              state === 'live' ? <span className="muted">{common.states.live}</span> : <StateBadge state={state} />,
          },
        ]}
        rowKey={({ key }) => key}
        flagged={({ holds }) => !holds}
        expand={(row) => <CaseDetails {...row} />}
        actions={(row) => (
          <>
            <Button
              variant="ghost"
              small
              icon={Pencil}
              label={texts.edit(nameOf(row))}
              onClick={() => setDialog(row)}
            />
            <Button
              variant="ghost"
              small
              icon={Trash2}
              label={texts.remove(nameOf(row))}
              onClick={() => remove.run(row)}
            />
          </>
        )}
      />
      {dialog === 'import' && <CasesImportDialog hasCases={count > 0} onClose={close} />}
      {typeof dialog === 'object' && <CaseDialog row={dialog} onClose={close} />}
    </>
  );
}
