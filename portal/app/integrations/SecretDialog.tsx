import type { ReactElement } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { confirmKept, useKeepGuard } from '../kit/useKeepGuard.ts';
import { texts } from './texts.ts';

export function SecretDialog({ secret, ...dialog }: { title: string; secret: string; onClose(): void }): ReactElement {
  const dismiss = useKeepGuard(true, dialog.onClose, confirmKept);
  const footer = (
    <>
      <CopyButton text={secret} />
      <Button variant="primary" onClick={dialog.onClose}>
        {texts.done}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onClose={dismiss} footer={footer}>
      <div className="stack">
        <Notice tone="warning">{texts.shownOnce}</Notice>
        <code className="integrations-code">{secret}</code>
      </div>
    </Dialog>
  );
}
