import { Check, CircleAlert, RotateCw } from 'lucide';
import type { ReactElement } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { AutosaveStore, SaveState } from '../../../shared/stores/autosave.ts';
import { FORM_TEXTS } from '../../../shared/stores/form-texts.ts';
import { conflictsOf } from '../../../shared/stores/refusals.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { texts } from './texts.ts';
import { useAway } from './useAway.ts';

type Saving = Pick<AutosaveStore<object>, 'flush' | 'overrule'> & { state: SaveState };

export function SaveIndicator({ autosave }: { autosave: Saving }): ReactElement {
  const { status, error } = autosave.state;
  const away = useAway();
  const wrong = status === 'failed' || status === 'conflict';
  const offline = error instanceof ApiError && error.status === 0 && !error.body.full;
  return (
    <div className="save-state" role="status" data-tone={wrong ? 'danger' : 'neutral'}>
      {status === 'saving' && <span className="spinner" />}
      {status === 'saved' && <Icon icon={Check} size={16} />}
      {wrong && <Icon icon={CircleAlert} size={16} />}
      <span>
        {wrong ? (
          <strong>{texts.notSaved}</strong>
        ) : (
          status !== 'idle' && (status === 'saved' && away ? texts.savedHere : texts[status])
        )}
        {wrong && error !== undefined && ` · ${offline ? texts.savesLater : messageOf(error)}`}
      </span>
      {conflictsOf(error) && (
        <Button small onClick={() => autosave.overrule()}>
          {FORM_TEXTS.overwrite}
        </Button>
      )}
      {wrong &&
        (status === 'conflict' ? (
          <Button small onClick={() => location.reload()}>
            {texts.reload}
          </Button>
        ) : (
          <Button small icon={RotateCw} label={texts.retry} onClick={() => autosave.flush()} />
        ))}
    </div>
  );
}
