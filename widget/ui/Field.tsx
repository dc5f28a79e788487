import type { ReactElement } from 'react';
import { classes } from './classes.ts';
import { type Control, Field, splitField } from './TextField.tsx';

// Every control is imported from here, except in `widget.js`, which needs the text field alone.
export * from './TextField.tsx';

export function TextArea({ onValue, ...props }: Control<'textarea'>): ReactElement {
  const [field, rest] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          className="input"
          rows={3}
          onChange={(e) => onValue?.(e.currentTarget.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

/** Its children are the `<option>`s. */
export function Select({ onValue, ...props }: Control<'select'>): ReactElement {
  const [field, rest] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <select className="input" onChange={(e) => onValue?.(e.currentTarget.value)} {...control} {...rest} />
      )}
    </Field>
  );
}

/** With `type="radio"` it is a radio button. */
export function Checkbox({ onValue, ...props }: Control<'input', boolean>): ReactElement {
  const [field, rest] = splitField(props);
  return (
    <Field {...field} label={null}>
      {(control) => (
        <label className="check">
          <input type="checkbox" onChange={(event) => onValue?.(event.currentTarget.checked)} {...control} {...rest} />
          <span className={classes(field.hideLabel && 'sr-only')}>{field.label}</span>
        </label>
      )}
    </Field>
  );
}
