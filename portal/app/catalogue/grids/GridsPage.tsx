import { Download, Percent, Plus, Table2, Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type BookKind,
  type CatalogueOverview,
  exportBook,
  getCatalogueDraft,
  gridItem,
  type SheetRow,
} from '../../../../shared/api/catalogue/admin.ts';
import type { Table as LookupTable } from '../../../../shared/engine/link/cells.ts';
import type { OptionList } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { counted } from '../../../../shared/text/numbers.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { navigate } from '../../core/router.ts';
import { Card } from '../../kit/Card.tsx';
import { download } from '../../kit/download.ts';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { type Column, Table } from '../../kit/Table.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { BookDialog } from '../book/BookDialog.tsx';
import { texts as bookTexts } from '../book/texts.ts';
import { DraftNotice, StateBadge } from '../DraftNotice.tsx';
import { itemLink } from '../links.ts';
import { booksOf, RaiseDialog } from '../RaiseDialog.tsx';
import { NewSheetDialog } from '../sheets/NewSheetDialog.tsx';
import { texts as sheetTexts } from '../sheets/texts.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

type Row = SheetRow & { kind: BookKind; suspects?: number };

const columns: Column<Row>[] = [
  { title: texts.name, cell: ({ name }) => name },
  {
    title: texts.kind,
    nowrap: true,
    cell: ({ kind, rows, columns }) => (
      <span>
        {common.kinds[kind]}{' '}
        <span className="muted">{kind === 'grid' ? `${columns} × ${rows}` : counted(rows, 'rij', 'rijen')}</span>
      </span>
    ),
  },
  { title: texts.usedBy, cell: ({ used_by }) => used_by.join(', ') || <span className="muted">{texts.unused}</span> },
  {
    title: common.status,
    cell: ({ state, suspects = 0 }) => (
      <span className="row">
        <StateBadge state={state} />
        {suspects > 0 && <Badge tone="danger">{texts.suspects(suspects)}</Badge>}
      </span>
    ),
  },
];

function rowsOf({ grids, sheets }: CatalogueOverview): Row[] {
  return [
    ...grids.map((grid): Row => ({ ...grid, kind: 'grid', item: gridItem(grid.name), name: gridTitle(grid.name) })),
    ...(['list', 'table'] as const).flatMap((kind) =>
      sheets.flatMap((sheet) => (sheet.item.startsWith(kind) ? { ...sheet, kind } : [])),
    ),
  ];
}

export default function GridsPage(): ReactElement {
  const overview = useQuery(getCatalogueDraft, {});
  const [dialog, setDialog] = useState<'import' | 'raise' | OptionList | LookupTable | null>(null);
  // Also after a cancel: a call whose answer was lost may have changed the draft.
  function close(): void {
    setDialog(null);
    overview.reload();
  }
  const save = useAction(() => download(exportBook, {}));
  const books = overview.data ? booksOf(overview.data) : [];
  const rows = overview.data ? rowsOf(overview.data) : [];
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button icon={Download} disabled={books.length + rows.length === 0} busy={save.busy} onClick={() => save.run()}>
          {texts.export}
        </Button>
        <Button icon={Percent} disabled={books.length === 0} onClick={() => setDialog('raise')}>
          {common.raise.button}
        </Button>
        <Button variant="primary" icon={Upload} onClick={() => setDialog('import')}>
          {bookTexts.title}
        </Button>
      </PageHeader>
      <DraftNotice overview={overview.data} />
      <Loaded query={overview}>
        {() => (
          <Card
            flush
            footer={
              <>
                <Button small icon={Plus} onClick={() => setDialog({ options: [] })}>
                  {sheetTexts.newList}
                </Button>
                <Button small icon={Plus} onClick={() => setDialog({ headings: texts.newHeadings, cells: [] })}>
                  {sheetTexts.newTable}
                </Button>
              </>
            }
          >
            {rows.length > 0 ? (
              <Table
                label={texts.title}
                rows={rows}
                columns={columns}
                rowKey={({ item }) => item}
                href={({ item }) => itemLink(item)}
              />
            ) : (
              <EmptyState icon={Table2} title={texts.empty} text={texts.emptyText} />
            )}
          </Card>
        )}
      </Loaded>
      {dialog === 'import' && <BookDialog onClose={close} />}
      {dialog === 'raise' && <RaiseDialog books={books} onClose={close} />}
      {dialog && typeof dialog === 'object' && (
        <NewSheetDialog content={dialog} onMade={(_, item) => navigate(itemLink(item))} onClose={close} />
      )}
    </>
  );
}
