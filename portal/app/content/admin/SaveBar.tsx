import type { ReactElement } from 'react';
import { Button } from '../../../../widget/ui/Button.tsx';
import './content-admin.css';
import { texts } from './texts.ts';

/** The end of a long form. It stays in view for as long as there is something to save. */
export function SaveBar({ changed, busy, onUndo }: { changed: boolean; busy: boolean; onUndo(): void }): ReactElement {
  return (
    <div className="content-save row row-end" data-changed={changed}>
      <span className="muted small" role="status">
        {changed && texts.unsaved}
      </span>
      {changed && <Button onClick={onUndo}>{texts.undo}</Button>}
      <Button type="submit" variant="primary" busy={busy}>
        {texts.save}
      </Button>
    </div>
  );
}
