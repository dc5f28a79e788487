import type { ReactElement } from 'react';
import type { Invitation } from '../../../../shared/api/accounts/users.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { CopyButton } from '../../kit/CopyButton.tsx';
import { MailboxLink } from '../demo/MailboxLink.tsx';
import { texts } from './texts.ts';

export function SentDialog({ sent: { email, link }, onClose }: { sent: Invitation; onClose(): void }): ReactElement {
  const footer = (
    <>
      {link && <CopyButton text={link} />}
      <Button variant="primary" data-autofocus onClick={onClose}>
        {texts.done}
      </Button>
    </>
  );
  return (
    <Dialog title={link ? texts.notSent : texts.sent} size="small" footer={footer} onClose={onClose}>
      <div className="stack">
        <p className="muted">
          {link ? texts.noMail(email) : texts.sentTo(email)} {link && <MailboxLink />}
        </p>
        {link && <TextField label={texts.link} readOnly value={link} onFocus={(event) => event.target.select()} />}
      </div>
    </Dialog>
  );
}
