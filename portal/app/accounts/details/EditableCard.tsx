import { Check, Pencil } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Submission } from '../../../../shared/stores/form.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Form } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { type Errors, type FormState, useForm } from '../../kit/useForm.ts';
import { useKeepGuard } from '../../kit/useKeepGuard.ts';
import './details.css';
import { texts } from './texts.ts';

interface EditableCardProps<T> {
  title: string;
  subtitle?: string;
  /** As they are stored. */
  values: T;
  validate?(values: T): Errors<T>;
  save(edited: Submission<T>['edited']): Promise<unknown>;
  /** The controls, in a `.fields` grid. */
  fields(form: FormState<T>): ReactNode;
  /** The read-only view. */
  children: ReactNode;
}

/** One button turns reading into editing, and then saves, as Enter does. */
export function EditableCard<T extends object>(props: EditableCardProps<T>): ReactElement {
  const { title, subtitle, values, validate, save, fields, children } = props;
  const id = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const [editing, setEditing] = useState(false);
  useEffect(() => {
    if (editing) document.getElementById(id)?.querySelector('input')?.focus();
  }, [editing, id]);

  function stop(): void {
    setEditing(false);
    toggle.current?.focus();
  }
  const form = useForm({
    initial: values,
    validate,
    async submit(_, { edited }): Promise<void> {
      await save(edited);
      toast.success(texts.saved);
      stop();
    },
  });
  useKeepGuard(editing && form.atRisk);
  function press(): void {
    if (editing) {
      document.querySelector<HTMLFormElement>(`#${CSS.escape(id)}`)?.requestSubmit();
      return;
    }
    form.reset(values);
    setEditing(true);
  }

  const actions = (
    <>
      {editing && (
        <Button small variant="ghost" onClick={stop}>
          {texts.cancel}
        </Button>
      )}
      <Button
        ref={toggle}
        small
        variant={editing ? 'primary' : undefined}
        icon={editing ? Check : Pencil}
        label={editing ? undefined : texts.editWhat(title)}
        busy={form.busy}
        onClick={press}
      >
        {editing ? texts.save : texts.edit}
      </Button>
    </>
  );
  return (
    <Card className="editable-card facts-wide" title={title} subtitle={subtitle} actions={actions}>
      {editing ? (
        <Form form={form} id={id}>
          <div className="fields">{fields(form)}</div>
          {/* Enter submits only a form that has such a button. */}
          <button type="submit" hidden />
        </Form>
      ) : (
        children
      )}
    </Card>
  );
}
