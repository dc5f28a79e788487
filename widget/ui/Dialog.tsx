import { X } from 'lucide';
import { type ReactElement, type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { useTexts } from './texts.ts';

export interface DialogProps {
  title: ReactNode;
  /** Asked for by Escape, the close button or the backdrop. Stop rendering the dialog to close it. */
  onClose: () => void;
  size?: 'small' | 'large' | 'drawer';
  /** The buttons. One outside its form submits it through `form="id"`. */
  footer?: ReactNode;
  className?: string;
  children?: ReactNode;
}

const DOUBLE_TAP_MS = 400;
const CONTROLS = 'input,select,textarea,canvas';

/** A modal that is open for as long as it is rendered. It focuses `[data-autofocus]`, or else its first control. */
export function Dialog({ title, onClose, size, footer, className, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const texts = useTexts();
  const id = useId();
  const opened = useRef(0);
  // By the time of the tap itself: a busy phone handles it much later. Never later than now, should the clocks differ.
  const isNew = (event: SyntheticEvent): boolean =>
    Math.min(event.timeStamp, performance.now()) - opened.current < DOUBLE_TAP_MS;
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog?.querySelector<HTMLElement>(CONTROLS))?.focus();
    opened.current = performance.now();
    // Closing before removal hands the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  const cancel = (event: SyntheticEvent): void => {
    // A file input's and a nested dialog's `cancel` arrive here too.
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={ref}
      className={classes('dialog', size && `dialog-${size}`, className)}
      aria-labelledby={id}
      onCancel={cancel}
      // A browser closes on a second Escape whatever we say; reopen, since the owner decides.
      onClose={() => ref.current?.isConnected && !ref.current.open && ref.current.showModal()}
      // A stray tap beside a form must not throw away what was typed.
      onPointerDown={(event) => isNew(event) || ref.current?.querySelector(CONTROLS) || cancel(event)}
      // The second half of a double tap on what opened it lands here.
      onClickCapture={(event) => {
        if (!isNew(event) || event.detail < 2) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button variant="ghost" small icon={X} label={texts.close} onClick={onClose} />
      </div>
      {children && (
        <div className="dialog-body" tabIndex={size === 'large' ? 0 : undefined}>
          {children}
        </div>
      )}
      {footer && <div className="dialog-foot row">{footer}</div>}
    </dialog>
  );
}
