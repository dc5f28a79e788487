import type { ReactElement } from 'react';
import { useHost } from '../host.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { KEYS_TEXTS } from './keys-texts.ts';

export default function KeysDialog({ title, onClose }: { title: string; onClose: () => void }): ReactElement {
  const texts = { ...KEYS_TEXTS, ...useHost().texts };
  const keys = [
    [texts.keyNext, 'Enter'],
    [texts.keyOption, '↑ ↓ 1–9'],
    [texts.keySearch, '/'],
    [texts.keyBack, 'Alt ↑'],
    [texts.keyLeave, 'Alt ↓'],
    [texts.keyAdd, 'Ctrl/⌘ Enter'],
    [texts.keys, '?'],
  ];
  return (
    <Dialog title={title} size="small" onClose={onClose}>
      <dl className="pairs">
        {keys.map(([action, pressed]) => (
          <div key={pressed}>
            <dt>{action}</dt>
            <dd>
              <kbd>{pressed}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
