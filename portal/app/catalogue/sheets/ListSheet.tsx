import { type ReactElement, useMemo } from 'react';
import type { SharedDetails } from '../../../../shared/api/catalogue/admin.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { within } from '../../../../shared/catalogue/fault.ts';
import { withBook } from '../../../../shared/pricing/book.ts';
import type { OptionList } from '../../../../shared/pricing/catalogue.ts';
import { type Editing, EditingContext } from '../forms/editing.ts';
import { nameIn } from '../links.ts';
import { OptionsSheet } from './OptionsSheet.tsx';
import { LoadShared, SharedDialog, type SharedDialogProps } from './SharedFrame.tsx';
import { type Shared, useShared } from './useShared.ts';

interface ListSheetProps {
  name: string;
  of: Shared<OptionList>;
  details: SharedDetails;
  opened?: Path;
}

/** A list of the catalogue. Its prices and conditions name the steps of the first product that offers it. */
export function ListSheet({
  name,
  of: { content, history, faults, book, reloadBook },
  details,
  opened,
}: ListSheetProps): ReactElement {
  const [product] = details.products;
  const written = useMemo(
    () => product && withBook(product, { ...book, lists: { ...book.lists, [name]: content } }),
    [product, book, name, content],
  );
  const editing: Editing = {
    document: content,
    written: written ?? { features: [], tables: book.tables },
    faults: within(['options'], faults),
    opened: [],
    open: () => {},
    set: history.set,
    reloadBook,
  };
  return (
    <EditingContext.Provider value={editing}>
      <OptionsSheet
        label={name}
        path={['options']}
        before={written?.features.findIndex(({ options }) => written.shared?.[`${options}`] === name)}
        goTo={opened}
        onOptions={(options) => history.replace({ options })}
        onUndo={history.undo}
      />
    </EditingContext.Provider>
  );
}

function Editor({ details, ...dialog }: SharedDialogProps & { details: SharedDetails }): ReactElement {
  const shared = useShared<OptionList>(dialog.item, details);
  return (
    <SharedDialog {...dialog} of={shared} usedBy={details.used_by}>
      <ListSheet name={nameIn(dialog.item)} of={shared} details={details} />
    </SharedDialog>
  );
}

export function ListDialog(props: SharedDialogProps): ReactElement {
  return <LoadShared {...props}>{(details) => <Editor {...props} details={details} />}</LoadShared>;
}
