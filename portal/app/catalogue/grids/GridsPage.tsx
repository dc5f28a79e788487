import { Files, Percent, Table2, Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type GridDetails,
  type GridRow,
  getCatalogueDraft,
  getDraftGrid,
  gridItem,
} from '../../../../shared/api/catalogue/admin.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { type Column, Table } from '../../kit/Table.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { DraftNotice, StateBadge } from '../DraftNotice.tsx';
import { itemLink } from '../links.ts';
import { booksOf, RaiseDialog } from '../RaiseDialog.tsx';
import { texts as common } from '../texts.ts';
import { BatchDialog } from './BatchDialog.tsx';
import { GridImportDialog } from './GridImportDialog.tsx';
import { texts } from './texts.ts';

const columns: Column<GridRow>[] = [
  { title: texts.grid, cell: ({ name }) => gridTitle(name) },
  { title: texts.usedBy, cell: ({ used_by }) => used_by.join(', ') || <span className="muted">{texts.unused}</span> },
  { title: texts.size, nowrap: true, cell: (grid) => `${grid.columns} × ${grid.rows}` },
  {
    title: common.status,
    cell: ({ state, suspects }) => (
      <span className="row">
        <StateBadge state={state} />
        {suspects > 0 && <Badge tone="danger">{texts.suspects(suspects)}</Badge>}
      </span>
    ),
  },
];

export default function GridsPage(): ReactElement {
  const overview = useQuery(getCatalogueDraft, {});
  const [dialog, setDialog] = useState<'import' | 'batch' | 'raise' | null>(null);
  const [replaced, setReplaced] = useState<GridDetails & { name: string }>();
  const replace = useAction(async (name: string) => {
    setReplaced({ ...(await api(getDraftGrid, { name })), name });
    setDialog('import');
  });
  function close(): void {
    setDialog(null);
    setReplaced(undefined);
  }
  const books = overview.data ? booksOf(overview.data) : [];
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button icon={Percent} disabled={books.length === 0} onClick={() => setDialog('raise')}>
          {common.raise.button}
        </Button>
        <Button icon={Files} disabled={!overview.data?.grids.length} onClick={() => setDialog('batch')}>
          {texts.batch.title}
        </Button>
        <Button variant="primary" icon={Upload} onClick={() => setDialog('import')}>
          {texts.add}
        </Button>
      </PageHeader>
      <DraftNotice overview={overview.data} />
      <Loaded query={overview}>
        {({ grids }) => (
          <Card flush>
            {grids.length > 0 ? (
              <Table
                label={texts.title}
                rows={grids}
                columns={columns}
                rowKey={({ name }) => name}
                href={({ name }) => itemLink(gridItem(name))}
                actions={({ name }) => (
                  <Button
                    variant="ghost"
                    small
                    icon={Upload}
                    label={texts.replaceNamed(gridTitle(name))}
                    onClick={() => replace.run(name)}
                  />
                )}
              />
            ) : (
              <EmptyState icon={Table2} title={texts.empty} text={texts.emptyText} />
            )}
          </Card>
        )}
      </Loaded>
      {dialog === 'import' && <GridImportDialog existing={replaced} onSaved={overview.reload} onClose={close} />}
      {dialog === 'batch' && overview.data && (
        <BatchDialog grids={overview.data.grids} onSaved={overview.reload} onClose={close} />
      )}
      {dialog === 'raise' && <RaiseDialog books={books} onDone={overview.reload} onClose={close} />}
    </>
  );
}
