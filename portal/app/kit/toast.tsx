import { useStore } from '@nanostores/react';
import { CircleAlert, CircleCheck, X } from 'lucide';
import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { createToasts } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { $route } from '../core/router.ts';
import { frameTexts as texts } from './frame-texts.ts';

export const toast = createToasts();

/** A modal dialog covers the page and makes it inert, so toasts move into the topmost one. */
function useTopDialog(watching: boolean): Element | null {
  const [dialog, setDialog] = useState<Element | null>(null);
  useLayoutEffect(() => {
    const look = (): void =>
      setDialog(watching ? ([...document.querySelectorAll('dialog[open]')].at(-1) ?? null) : null);
    look();
    if (!watching) return;
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    return () => observer.disconnect();
  }, [watching]);
  return dialog;
}

export function ToastHost(): ReactElement {
  const toasts = useStore(toast.$toasts);
  const dialog = useTopDialog(toasts.length > 0);
  useEffect(() => $route.listen((route, before) => route.path !== before?.path && toast.leavePage()), []);
  const list = (
    <div className="toasts" aria-live="polite">
      {toasts.map(({ id, tone, text, retry, leaving }) => (
        <div
          key={id}
          className="toast"
          data-tone={tone}
          data-leaving={leaving}
          role={tone === 'danger' ? 'alert' : 'status'}
        >
          <Icon icon={tone === 'danger' ? CircleAlert : CircleCheck} />
          <span>{text}</span>
          {retry && (
            <Button
              small
              onClick={() => {
                toast.close(id);
                retry();
              }}
            >
              {texts.retry}
            </Button>
          )}
          {tone === 'danger' && (
            <Button variant="ghost" small icon={X} label={texts.close} onClick={() => toast.close(id)} />
          )}
        </div>
      ))}
    </div>
  );
  return dialog ? createPortal(list, dialog) : list;
}
