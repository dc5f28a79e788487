import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { classes } from './classes.ts';
import { useTexts } from './texts.ts';

export interface FieldProps {
  label: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** Says so behind the label. */
  optional?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
}

/** What ties a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** The frame of every control. Without a `label` the control brings its own. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const { label, hideLabel, optional, hint, error, className, children } = props;
  const texts = useTexts();
  const id = useId();
  const note = error || hint;
  return (
    <div className={classes('field', className)}>
      {label && (
        <label htmlFor={id} className={hideLabel ? 'sr-only' : 'field-label'}>
          {label}
          {optional && <span className="field-hint"> {texts.optional}</span>}
        </label>
      )}
      {children({ id, 'aria-invalid': !!error, 'aria-describedby': note ? `${id}n` : undefined })}
      {note && (
        <div
          key={error ? 'error' : 'hint'}
          id={`${id}n`}
          className={error ? 'field-error' : 'field-hint'}
          role={error ? 'alert' : undefined}
        >
          {note}
        </div>
      )}
    </div>
  );
}

export type Control<Tag extends 'input' | 'select' | 'textarea', Value = string> = FieldProps &
  Omit<ComponentProps<Tag>, 'onChange'> & { onValue?: (value: Value) => void };

/** Parts the props of the frame from those of the control. */
export function splitField<P extends FieldProps>(props: P): [FieldProps, Omit<P, keyof FieldProps>] {
  const { label, hideLabel, optional, hint, error, className, ...rest } = props;
  return [{ label, hideLabel, optional, hint, error, className }, rest];
}

export type TextFieldProps = Control<'input'> & { unit?: string };

export function TextField({ onValue, unit, ...props }: TextFieldProps): ReactElement {
  const [field, rest] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={unit && 'with-unit'}>
          <input className="input" onChange={(event) => onValue?.(event.currentTarget.value)} {...control} {...rest} />
          {unit && <span>{unit}</span>}
        </div>
      )}
    </Field>
  );
}
