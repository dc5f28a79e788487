import type { ReactElement } from 'react';
import { HeldChanges } from '../kit/HeldChanges.tsx';
import { SaveIndicator } from '../kit/SaveIndicator.tsx';
import './catalogue.css';
import type { DraftItem } from './draft-item.ts';

export function isTroubled({ state }: Pick<DraftItem<unknown>, 'state'>): boolean {
  return state.status === 'failed' || state.status === 'conflict';
}

/** Why an edit was not saved. It stays in view, since these pages are long. */
export function SaveTrouble<T>({ draft }: { draft: DraftItem<T> }): ReactElement {
  if (!isTroubled(draft)) return <HeldChanges autosave={draft} />;
  return (
    <div className="catalogue-trouble notice" data-tone="danger">
      <SaveIndicator autosave={draft} />
    </div>
  );
}
