import {
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createHolds } from '../../../shared/stores/holds.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { classes } from '../../../widget/ui/classes.ts';
import { Dialog, type DialogProps } from '../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { HoldsContext } from './holds.ts';
import { texts } from './texts.ts';
import { toast } from './toast.tsx';
import type { FormState } from './useForm.ts';
import { useKeepGuard } from './useKeepGuard.ts';

type Submittable = Pick<FormState<object>, 'submit' | 'message' | 'offer' | 'refusals' | 'busy' | 'errors' | 'atRisk'>;

interface FormProps {
  form: Submittable;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** Submits on Enter, shows a failure that belongs to no field, and focuses the first wrong field. */
export function Form({ form, id, className, children }: FormProps): ReactElement {
  const ref = useRef<HTMLFormElement>(null);
  const [holds] = useState(createHolds);
  // An error at a value that has no control on screen would otherwise go unseen.
  const [unseen, setUnseen] = useState('');
  useLayoutEffect(() => {
    const shown = ref.current?.querySelector('[aria-invalid="true"]');
    setUnseen(shown ? '' : Object.values(form.errors).filter(Boolean).join(' '));
  }, [form.errors]);
  const offered = useRef(false);
  offered.current = !!form.offer;
  useEffect(() => {
    if (form.refusals === 0) return;
    const wrong = ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    wrong?.focus();
    if (!wrong || offered.current) ref.current?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
  }, [form.refusals]);

  function unlessHeld(send: () => unknown): void {
    const hold = holds.first();
    hold?.show();
    if (!hold) send();
    else if (hold.kind === 'upload') toast.error(texts.holds.upload);
  }
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    unlessHeld(form.submit);
  }
  const { offer } = form;
  const message = form.message ?? unseen;
  const action = offer && (
    <Button small onClick={() => unlessHeld(offer.take)}>
      {offer.label}
    </Button>
  );
  return (
    <form ref={ref} id={id} className={classes('stack', className)} noValidate onSubmit={submit}>
      {message && (
        <Notice tone="danger" action={action}>
          {message}
        </Notice>
      )}
      <HoldsContext value={holds}>{children}</HoldsContext>
    </form>
  );
}

interface FormDialogProps extends Omit<DialogProps, 'footer'> {
  form: Submittable;
  /** 'Opslaan' unless given. */
  submitLabel?: string;
  danger?: boolean;
  /** What is typed here, such as a password, is not worth a question on closing. */
  disposable?: boolean;
  /** For a submit that takes seconds and cannot be called back: said in place of 'Annuleren', with the fields off. Empty while it is busy with something else. */
  working?: string;
}

export function FormDialog({
  form,
  submitLabel = texts.save,
  danger,
  disposable,
  working,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const id = useId();
  const dismiss = useKeepGuard(form.atRisk && !disposable, dialog.onClose);
  const locked = !!working && form.busy;
  const footer = (
    <>
      {locked ? (
        <span className="muted small" role="status">
          {working}
        </span>
      ) : (
        <Button onClick={dialog.onClose}>{texts.cancel}</Button>
      )}
      <Button type="submit" form={id} variant={danger ? 'danger' : 'primary'} busy={form.busy}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onClose={dismiss} footer={footer}>
      <Form form={form} id={id}>
        {working === undefined ? (
          children
        ) : (
          <fieldset className="stack" disabled={locked}>
            {children}
          </fieldset>
        )}
      </Form>
    </Dialog>
  );
}
