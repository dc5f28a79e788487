import { Table2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { listItem, tableItem } from '../../../../shared/api/catalogue/admin.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { useAction } from '../../kit/useAction.ts';
import { ListDialog } from '../sheets/ListSheet.tsx';
import { TableDialog } from '../sheets/TableDialog.tsx';
import { useEditor } from './editor.ts';

/** Opens a list or table of the catalogue over the product. */
export function SharedButton({
  kind,
  name,
  children,
}: {
  kind: 'list' | 'table';
  name: string;
  children: string;
}): ReactElement {
  const { reloadBook, settle } = useEditor();
  const [open, setOpen] = useState(false);
  // A list's forms name the steps of the saved product.
  const start = useAction(async () => setOpen(!!(await settle())));
  function close(): void {
    setOpen(false);
    void reloadBook();
  }
  return (
    <>
      <Button small icon={Table2} busy={start.busy} onClick={() => start.run()}>
        {children}
      </Button>
      {open &&
        (kind === 'list' ? (
          <ListDialog item={listItem(name)} onClose={close} />
        ) : (
          <TableDialog item={tableItem(name)} onClose={close} />
        ))}
    </>
  );
}
