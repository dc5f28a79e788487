import { Check, CircleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { AutosaveStore, SaveState } from '../../../shared/stores/autosave.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { texts } from './texts.ts';

type Saving = Pick<AutosaveStore<object>, 'flush' | 'discard'> & { state: SaveState };

export function SaveIndicator({ autosave }: { autosave: Saving }): ReactElement {
  const { status, error } = autosave.state;
  const wrong = status === 'failed' || status === 'conflict';
  function reload(): void {
    autosave.discard();
    location.reload();
  }
  return (
    <div className="save-state" role="status" data-tone={wrong ? 'danger' : 'neutral'}>
      {status === 'saving' && <span className="spinner" />}
      {status === 'saved' && <Icon icon={Check} size={16} />}
      {wrong && <Icon icon={CircleAlert} size={16} />}
      <span>
        {wrong ? <strong>{texts.notSaved}</strong> : status !== 'idle' && texts[status]}
        {wrong && error !== undefined && ` · ${messageOf(error)}`}
      </span>
      {wrong && (
        <Button small onClick={status === 'conflict' ? reload : () => autosave.flush()}>
          {status === 'conflict' ? texts.reload : texts.retry}
        </Button>
      )}
    </div>
  );
}
