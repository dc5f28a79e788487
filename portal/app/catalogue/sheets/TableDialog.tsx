import type { ReactElement } from 'react';
import type { SharedDetails } from '../../../../shared/api/catalogue/admin.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import { nameIn } from '../links.ts';
import { LoadShared, SharedDialog, type SharedDialogProps } from './SharedFrame.tsx';
import { TableSheet } from './TableSheet.tsx';
import { useShared } from './useShared.ts';

function Editor({ details, ...dialog }: SharedDialogProps & { details: SharedDetails }): ReactElement {
  const shared = useShared<Table>(dialog.item, details);
  return (
    <SharedDialog {...dialog} of={shared} usedBy={details.used_by}>
      <TableSheet
        label={nameIn(dialog.item)}
        table={shared.content}
        keys={details.keys}
        history={shared.history}
        faults={shared.faults}
      />
    </SharedDialog>
  );
}

export function TableDialog(props: SharedDialogProps): ReactElement {
  return <LoadShared {...props}>{(details) => <Editor {...props} details={details} />}</LoadShared>;
}
