import type { ReactElement } from 'react';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { LoginForm } from '../accounts/LoginForm.tsx';
import { useUser } from '../core/user.ts';
import { texts } from './texts.ts';

/** Closing it loads the page anew, which ends at the login page; the tab's drafts stay. */
export default function ReloginDialog(): ReactElement {
  return (
    <Dialog title={texts.expired} size="small" onClose={() => location.reload()}>
      <div className="stack">
        <p className="muted">{texts.expiredText}</p>
        <LoginForm email={useUser().email} />
        <a className="small" href="/logout" target="_top">
          {texts.otherAccount}
        </a>
      </div>
    </Dialog>
  );
}
