import { Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';

export interface Kind<T> {
  title: string;
  example: string;
  /** What it takes, for when it cannot be picked. */
  needs?: string;
  /** What it starts as. */
  value?: T;
}

interface AddKindProps<T> {
  title: string;
  kinds(): Kind<T>[];
  onPick(value: T, kind: Kind<T>): void;
}

/** A button that asks which kind to add, in the words of a price book. */
export function AddKind<T>({ title, kinds, onPick }: AddKindProps<T>): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <div className="row">
      <Button icon={Plus} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} size="large" onClose={() => setOpen(false)}>
          <div className="editor-kinds">
            {kinds().map((kind) => (
              <button
                key={kind.title}
                type="button"
                disabled={kind.value === undefined}
                onClick={() => {
                  setOpen(false);
                  onPick(kind.value as T, kind);
                }}
              >
                <strong>{kind.title}</strong>{' '}
                <span className="catalogue-note">{kind.value === undefined ? kind.needs : kind.example}</span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
