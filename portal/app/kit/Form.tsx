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
import { Button } from '../../../widget/ui/Button.tsx';
import { classes } from '../../../widget/ui/classes.ts';
import { Dialog, type DialogProps } from '../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { texts } from './texts.ts';
import type { FormState } from './useForm.ts';

type Submittable = Pick<FormState<object>, 'submit' | 'message' | 'refusals' | 'busy' | 'errors'>;

interface FormProps {
  form: Submittable;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** Submits on Enter, shows a failure that belongs to no field, and focuses the first wrong field. */
export function Form({ form, id, className, children }: FormProps): ReactElement {
  const ref = useRef<HTMLFormElement>(null);
  // An error at a value that has no control on screen would otherwise go unseen.
  const [unseen, setUnseen] = useState('');
  useLayoutEffect(() => {
    const shown = ref.current?.querySelector('[aria-invalid="true"]');
    setUnseen(shown ? '' : Object.values(form.errors).filter(Boolean).join(' '));
  }, [form.errors]);
  useEffect(() => {
    if (form.refusals === 0) return;
    const wrong = ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) wrong.focus();
    else ref.current?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
  }, [form.refusals]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    // A field that cannot read its own text, such as an amount, holds the form back.
    const unreadable = ref.current?.querySelector<HTMLElement>('[data-unreadable="true"]');
    if (unreadable) unreadable.focus();
    else void form.submit();
  }
  const message = form.message ?? unseen;
  return (
    <form ref={ref} id={id} className={classes('stack', className)} noValidate onSubmit={submit}>
      {message && <Notice tone="danger">{message}</Notice>}
      {children}
    </form>
  );
}

interface FormDialogProps extends Omit<DialogProps, 'footer'> {
  form: Submittable;
  /** 'Opslaan' unless given. */
  submitLabel?: string;
  danger?: boolean;
}

export function FormDialog({
  form,
  submitLabel = texts.save,
  danger,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const id = useId();
  const footer = (
    <>
      <Button onClick={dialog.onClose}>{texts.cancel}</Button>
      <Button type="submit" form={id} variant={danger ? 'danger' : 'primary'} busy={form.busy}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      <Form form={form} id={id}>
        {children}
      </Form>
    </Dialog>
  );
}
