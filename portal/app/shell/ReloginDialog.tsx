import type { ReactElement } from 'react';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { LoginForm } from '../accounts/LoginForm.tsx';
import { session } from '../core/api.ts';
import { useUser } from '../core/user.ts';
import { texts } from './texts.ts';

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
