import { CalendarDays } from 'lucide';
import { type ReactElement, useState } from 'react';
import { dayOf, formatDate, readDay } from '../../../shared/text/dates.ts';
import { Field, splitField, type TextFieldProps } from '../../../widget/ui/Field.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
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

/** A year passes through 20 on its way to 2030, so a short one waits until the field is left. */
const isWhole = (text: string): boolean => /^$|\D\d{4}$|^\d{8}$|^\d{4}-\d\d-\d\d$/.test(text.trim());

function InWords({ day }: { day: Date }): ReactElement {
  return (
    <span className="date-words">
      <span>{weekday.format(day)} </span>
      {date.format(day)}
    </span>
  );
}

/** A text field, since a browser's own follows its language, in which 03/04 may be March. Only the calendar is the browser's. */
export function DateField({
  value,
  onValue,
  min = '1900-01-01',
  max = '2099-12-31',
  ...props
}: DateFieldProps): ReactElement {
  const [{ hint, error, ...field }, rest] = splitField(props);
  const first = min === 'today' ? dayOf(new Date()) : min;
  // A filter's value comes from the address, and may be no day at all.
  const day = readDay(value ?? '');
  const [typed, setTyped] = useState<string | null>(null);
  const [finished, setFinished] = useState(false);

  function problemOf(text: string): string | null {
    const read = readDay(text);
    if (!read) return text.trim() ? texts.dateInvalid : null;
    return read < first || read > max ? texts.dateBetween(formatDate(first), formatDate(max)) : null;
  }
  function enter(text: string, done: boolean): void {
    const taken = !problemOf(text) && (done || isWhole(text));
    if (taken && (readDay(text) ?? '') !== (value ?? '')) onValue?.(readDay(text) ?? '');
    setTyped(taken && done ? null : text);
    setFinished(done);
  }
  const finish = (): unknown => typed !== null && enter(typed, true);
  const problem = typed === null ? null : problemOf(typed);
  const ref = useHold<HTMLInputElement>('field', problem !== null);
  const note = day ? (
    <>
      <InWords day={new Date(day)} /> {hint}
    </>
  ) : (
    hint
  );
  return (
    <Field {...field} hint={note} error={((finished || isWhole(typed ?? '')) && problem) || error}>
      {(control) => (
        <div className="date-field">
          <input
            className="input"
            inputMode="numeric"
            autoComplete="off"
            placeholder={texts.datePattern}
            {...control}
            {...rest}
            ref={ref}
            value={typed ?? (day ? formatDate(day) : '')}
            onChange={(event) => enter(event.currentTarget.value, false)}
            onBlur={finish}
            onKeyDown={(event) => event.key === 'Enter' && finish()}
          />
          <Icon icon={CalendarDays} />
          <input
            type="date"
            tabIndex={-1}
            aria-hidden="true"
            disabled={rest.disabled || rest.readOnly}
            min={first}
            max={max}
            value={day ?? ''}
            onClick={(event) => event.currentTarget.showPicker?.()}
            onChange={(event) => enter(event.currentTarget.value.split('-').reverse().join('-'), true)}
          />
        </div>
      )}
    </Field>
  );
}
