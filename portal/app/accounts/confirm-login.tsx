import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { type ReactElement, useEffect } from 'react';
import { CONFIRM_LOGIN } from '../../../shared/api/access.ts';
import { ApiError } from '../../../shared/api/client.ts';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { useUser } from '../core/user.ts';
import { texts } from './details/texts.ts';
import { LoginForm } from './LoginForm.tsx';

const $answer = atom<((confirmed: boolean) => void) | null>(null);

function ask(): Promise<boolean> {
  $answer.get()?.(false);
  return new Promise((resolve) =>
    $answer.set((confirmed) => {
      $answer.set(null);
      resolve(confirmed);
    }),
  );
}

/** Makes a call that needs a recent login: where the server asks for one, the user logs in and the call is repeated. */
export async function withRecentLogin<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (error instanceof ApiError && [401, CONFIRM_LOGIN].includes(error.status) && (await ask())) return call();
    throw error;
  }
}

/** Stands on the page whose calls use `withRecentLogin`. */
export function ConfirmLoginHost(): ReactElement | null {
  const answer = useStore($answer);
  const { email } = useUser();
  useEffect(() => () => $answer.get()?.(false), []);
  if (!answer) return null;
  return (
    <Dialog title={texts.confirmTitle} size="small" onClose={() => answer(false)}>
      <div className="stack">
        <p className="muted">{texts.confirmText}</p>
        <LoginForm email={email} onConfirmed={() => answer(true)} />
      </div>
    </Dialog>
  );
}
