import { type ReactElement, useState } from 'react';
import { dayOf, formatDate } from '../../../shared/text/dates.ts';
import { TextField, type TextFieldProps } from '../../../widget/ui/Field.tsx';
import { useHold } from './holds.ts';
import { texts } from './texts.ts';

interface DateFieldProps extends Omit<TextFieldProps, 'value' | 'min' | 'max'> {
  /** `YYYY-MM-DD`, or empty. `onValue` gets only a day within the bounds, or empty. */
  value: string | null;
  /** A day, or `today`. */
  min?: string;
  max?: string;
}

const weekday = new Intl.DateTimeFormat('nl-NL', { timeZone: 'UTC', weekday: 'long' });
const date = new Intl.DateTimeFormat('nl-NL', { timeZone: 'UTC', dateStyle: 'medium' });

/** The field itself follows the browser's language, in which 03/04 may be March. */
function InWords({ day }: { day: Date }): ReactElement {
  return (
    <span className="date-words">
      <span>{weekday.format(day)} </span>
      {date.format(day)}
    </span>
  );
}

export function DateField({
  value,
  onValue,
  min = '1900-01-01',
  max = '2099-12-31',
  hint,
  error,
  ...rest
}: DateFieldProps): ReactElement {
  const first = min === 'today' ? dayOf(new Date()) : min;
  // A year passes through 0002, 0020 and 0202 while it is typed; those stay here.
  const [outside, setOutside] = useState<string | null>(null);
  const [half, setHalf] = useState(false);
  function type(day: string): void {
    const within = day === '' || (day.length === 10 && day >= first && day <= max);
    setOutside(within ? null : day);
    setHalf(false);
    if (within) onValue?.(day);
  }
  const problem = half ? texts.dateInvalid : outside && texts.dateBetween(formatDate(first), formatDate(max));
  const ref = useHold<HTMLInputElement>('field', !!problem);
  // A filter's value comes from the address, and may be no day at all.
  const day = new Date(value ?? '');
  const note = Number.isNaN(day.getTime()) ? (
    hint
  ) : (
    <>
      <InWords day={day} /> {hint}
    </>
  );
  return (
    <TextField
      type="date"
      {...rest}
      min={first}
      max={max}
      value={outside ?? value ?? ''}
      hint={note}
      error={problem || error}
      ref={ref}
      onValue={type}
      onBlur={(event) => setHalf(event.currentTarget.validity.badInput)}
    />
  );
}
