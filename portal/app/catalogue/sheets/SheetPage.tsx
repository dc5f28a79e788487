import { Download, Trash2, Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  exportBook,
  getSharedItem,
  listItem,
  type SharedDetails,
  tableItem,
} from '../../../../shared/api/catalogue/admin.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import type { OptionList } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import type { PageProps } from '../../core/page.ts';
import { navigate } from '../../core/router.ts';
import { download } from '../../kit/download.ts';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { BookDialog } from '../book/BookDialog.tsx';
import { askToRemove } from '../draft-item.ts';
import { useOpened } from '../forms/editing.ts';
import { texts as gridTexts } from '../grids/texts.ts';
import { GRIDS, nameIn } from '../links.ts';
import { isTroubled } from '../SaveTrouble.tsx';
import { texts as common } from '../texts.ts';
import { ListSheet } from './ListSheet.tsx';
import { SharedBody, UndoButton } from './SharedFrame.tsx';
import { TableSheet } from './TableSheet.tsx';
import { texts } from './texts.ts';
import { type Shared, useShared } from './useShared.ts';

export default function SheetPage({ params: { list, table = '' } }: PageProps): ReactElement {
  const item = list ? listItem(list) : tableItem(table);
  const query = useQuery(getSharedItem, { item });
  return (
    <Loaded query={query}>
      {(details) =>
        query.loading ? <Skeleton lines={10} /> : <Sheet item={item} details={details} reload={query.reload} />
      }
    </Loaded>
  );
}

function Sheet({ item, details, reload }: { item: string; details: SharedDetails; reload(): void }): ReactElement {
  const name = nameIn(item);
  const shared = useShared<OptionList | Table>(item, details);
  const { draft, content } = shared;
  const { opened } = useOpened();
  const [importing, setImporting] = useState(false);
  const start = useAction(async () => setImporting(!!(await draft.settle())));
  const save = useAction(() => draft.enqueue(() => download(exportBook, { item })));
  const remove = useAction(
    async () => (await askToRemove(item, name, await draft.settle(), reload)) && navigate(GRIDS),
  );
  const { used_by } = details;
  const users = used_by.length > 0 ? `${gridTexts.usedBy} ${used_by.join(', ')}` : gridTexts.unused;
  return (
    <>
      <PageHeader
        title={name}
        subtitle={`${'options' in content ? common.kinds.list : common.kinds.table} · ${users}`}
        badge={!isTroubled(draft) && <SaveIndicator autosave={draft} />}
        back={{ href: GRIDS, label: gridTexts.title }}
      >
        <UndoButton of={shared} />
        {used_by.length === 0 && <Button icon={Trash2} label={common.remove} onClick={() => remove.run()} />}
        <Button icon={Download} label={common.download} busy={save.busy} onClick={() => save.run()} />
        <Button variant="primary" icon={Upload} onClick={() => start.run()}>
          {texts.import}
        </Button>
      </PageHeader>
      <SharedBody of={shared}>
        {'options' in content ? (
          <ListSheet name={name} of={shared as Shared<OptionList>} details={details} opened={opened} />
        ) : (
          <>
            <TableSheet
              label={name}
              table={content}
              keys={details.keys}
              history={shared.history}
              faults={shared.faults}
              opened={opened}
            />
            <p className="muted small">{texts.tableHint}</p>
          </>
        )}
      </SharedBody>
      {importing && <BookDialog item={item} onSaved={reload} onClose={() => setImporting(false)} />}
    </>
  );
}
