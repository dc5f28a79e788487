import type { ReactElement } from 'react';
import { isEmpty } from '../../../shared/api/values.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { texts } from './texts.ts';
import type { Autosaved } from './useAutosave.ts';

interface HeldChangesProps {
  autosave: Pick<Autosaved<object>, 'held' | 'restoreHeld' | 'dropHeld'>;
  /** The record cannot be changed now, so what was typed can only be read and copied. */
  locked?: boolean;
}

/** Offers back what a closed tab or a refused save left behind. */
export function HeldChanges({ autosave, locked }: HeldChangesProps): ReactElement | null {
  if (isEmpty(autosave.held)) return null;
  const typed = Object.entries(autosave.held).filter(([, value]) => typeof value === 'string' && value.trim());
  return (
    <Notice tone="warning">
      <div className="stack">
        <p>
          <strong>{texts.held}</strong> {!locked && texts.heldWarning}
        </p>
        {typed.map(([name, text]) => (
          <q key={name} className="pre-line">
            {String(text)}
          </q>
        ))}
        <div className="row">
          {!locked && (
            <Button small onClick={autosave.restoreHeld}>
              {texts.restoreHeld}
            </Button>
          )}
          <Button small variant="ghost" onClick={autosave.dropHeld}>
            {texts.dropHeld}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
