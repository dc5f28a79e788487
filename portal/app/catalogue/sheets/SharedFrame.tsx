import { Undo2 } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { getSharedItem, type SharedDetails, type SharedItem } from '../../../../shared/api/catalogue/admin.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { Findings } from '../Findings.tsx';
import { texts as formTexts } from '../forms/texts.ts';
import { nameIn } from '../links.ts';
import { isTroubled, SaveTrouble } from '../SaveTrouble.tsx';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';
import type { Shared } from './useShared.ts';

const MAX_LISTED = 6;

export function UndoButton<T extends SharedItem>({ of: { history } }: { of: Shared<T> }): ReactElement {
  return <Button icon={Undo2} label={formTexts.undo} disabled={!history.canUndo} onClick={history.undo} />;
}

/** The editor of a shared item, under what keeps it from being saved and over what the checks say. */
export function SharedBody<T extends SharedItem>({
  of,
  children,
}: {
  of: Shared<T>;
  children: ReactNode;
}): ReactElement {
  const { tone, lines } = of.findings;
  return (
    <>
      <SaveTrouble draft={of.draft} />
      <fieldset className="stack" disabled={of.draft.state.status === 'conflict'}>
        {children}
      </fieldset>
      <Findings
        tone={tone}
        title={(tone === 'danger' ? common.errors : common.warnings)(lines.length)}
        lines={lines.slice(0, MAX_LISTED)}
      />
    </>
  );
}

export interface SharedDialogProps {
  item: string;
  /** Called once what was typed has been saved. */
  onClose(): void;
}

export function LoadShared({
  item,
  onClose,
  children,
}: SharedDialogProps & { children(details: SharedDetails): ReactElement }): ReactElement {
  const query = useQuery(getSharedItem, { item });
  if (query.data) return children(query.data);
  return (
    <Dialog title={nameIn(item)} className="cells-dialog" onClose={onClose}>
      <Loaded query={query}>{() => <Skeleton lines={8} />}</Loaded>
    </Dialog>
  );
}

/** A list or table over the form that reads it. */
export function SharedDialog<T extends SharedItem>(
  props: SharedDialogProps & { of: Shared<T>; usedBy: string[]; children: ReactNode },
): ReactElement {
  const { item, of, usedBy, onClose, children } = props;
  // What could not be saved is kept for the next visit, so a second try closes.
  const close = useAction(async () => (isTroubled(of.draft) || (await of.draft.flush())) && onClose());
  const footer = (
    <>
      {!isTroubled(of.draft) && <SaveIndicator autosave={of.draft} />}
      <UndoButton of={of} />
      <Button variant="primary" busy={close.busy} onClick={() => close.run()}>
        {texts.done}
      </Button>
    </>
  );
  return (
    <Dialog title={nameIn(item)} className="cells-dialog" footer={footer} onClose={() => close.run()}>
      <div className="stack">
        {usedBy.length > 1 && <p className="muted small">{texts.sharedBy(usedBy)}</p>}
        <SharedBody of={of}>{children}</SharedBody>
      </div>
    </Dialog>
  );
}
