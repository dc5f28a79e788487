import type { ReactElement } from 'react';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { LoginForm } from '../account/LoginForm.tsx';
import { session } from './api.ts';
import { texts } from './texts.ts';
import { useUser } from './user.ts';

export default function ReloginDialog(): ReactElement {
  return (
    <Dialog title={texts.expired} size="small" onClose={session.declineLogin}>
      <div className="stack">
        <p className="muted">{texts.expiredText}</p>
        <LoginForm email={useUser().email} />
        <a className="small" href="/logout" onClick={session.declineLogin}>
          {texts.otherAccount}
        </a>
      </div>
    </Dialog>
  );
}
