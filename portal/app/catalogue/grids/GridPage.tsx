import { Download, Percent, Trash2, Upload } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import {
  exportDraftGrid,
  type GridDetails,
  getCatalogueDraft,
  getDraftGrid,
  gridItem,
  saveDraftGrid,
} from '../../../../shared/api/catalogue/admin.ts';
import { withValue } from '../../../../shared/catalogue/rename.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { navigate } from '../../core/router.ts';
import { download } from '../../kit/download.ts';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { BookDialog } from '../book/BookDialog.tsx';
import { DraftNotice } from '../DraftNotice.tsx';
import { askToRemove, useDraftItem } from '../draft-item.ts';
import { GRIDS } from '../links.ts';
import { RaiseDialog } from '../RaiseDialog.tsx';
import { isTroubled, SaveTrouble } from '../SaveTrouble.tsx';
import { texts as common } from '../texts.ts';
import { GridTable } from './GridTable.tsx';
import { texts } from './texts.ts';

export default function GridPage({ params: { name = '' } }: PageProps): ReactElement {
  const query = useQuery(getDraftGrid, { name });
  return (
    <Loaded query={query}>
      {(details) =>
        query.loading ? <Skeleton lines={10} /> : <GridEditor name={name} details={details} reload={query.reload} />
      }
    </Loaded>
  );
}

function GridEditor({ name, details, reload }: { name: string; details: GridDetails; reload(): void }): ReactElement {
  const item = gridItem(name);
  const title = gridTitle(name);
  const draft = useDraftItem(item, { content: details.grid, revision: details.revision }, (grid, revision) =>
    api(saveDraftGrid, { name, revision, grid }),
  );
  const grid = draft.values.content;
  const { status } = draft.state;
  const overview = useQuery(getCatalogueDraft, {});
  useEffect(() => {
    if (status === 'saved') overview.reload();
  }, [status, overview.reload]);

  const [dialog, setDialog] = useState<{ kind: 'import' | 'raise'; revision: string } | null>(null);
  const close = (): void => setDialog(null);
  const open = useAction(async (kind: 'import' | 'raise') => setDialog({ kind, revision: await draft.settle() }));
  const save = useAction(() => draft.enqueue(() => download(exportDraftGrid, { name })));
  const remove = useAction(
    async () => (await askToRemove(item, title, await draft.settle(), reload)) && navigate(GRIDS),
  );

  const [use] = details.uses;
  const basis = use?.vat_included ?? grid.vat_included;
  const users = use ? `${texts.usedBy} ${details.uses.map((one) => one.title).join(', ')}` : texts.unused;
  return (
    <>
      <PageHeader
        title={title}
        subtitle={basis === undefined ? users : `${users} · ${texts.basis(basis)}`}
        badge={!isTroubled(draft) && <SaveIndicator autosave={draft} />}
        back={{ href: GRIDS, label: texts.title }}
      >
        {!use && <Button icon={Trash2} label={common.remove} onClick={() => remove.run()} />}
        <Button icon={Download} label={common.download} busy={save.busy} onClick={() => save.run()} />
        <Button icon={Percent} onClick={() => open.run('raise')}>
          {common.raise.button}
        </Button>
        <Button variant="primary" icon={Upload} onClick={() => open.run('import')}>
          {texts.replace}
        </Button>
      </PageHeader>
      <SaveTrouble draft={draft} />
      <fieldset className="stack" disabled={status === 'conflict'}>
        <GridTable
          grid={grid}
          live={details.live}
          axes={use}
          onCell={({ row, column }, cents) => draft.change({ content: withValue(grid, ['cents', row, column], cents) })}
        />
        <p className="muted small">{texts.editHint}</p>
      </fieldset>
      <DraftNotice overview={overview.data} />
      {dialog?.kind === 'import' && <BookDialog item={item} onSaved={reload} onClose={close} />}
      {dialog?.kind === 'raise' && (
        <RaiseDialog
          books={[{ key: item, title, items: [{ item, revision: dialog.revision }] }]}
          onDone={reload}
          onClose={close}
        />
      )}
    </>
  );
}
