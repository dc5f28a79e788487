import { type ReactElement, useState } from 'react';
import { INVALID_TIME, isTime, tidyTime } from '../../../shared/text/times.ts';
import { TextField, type TextFieldProps } from '../../../widget/ui/Field.tsx';
import { useHold } from './holds.ts';
import { texts } from './texts.ts';

const isReadable = (text: string): boolean => tidyTime(text) === '' || isTime(tidyTime(text));

/** A text field, since a browser's own follows its language and may ask for AM or PM. `onValue` gets `HH:MM`, or empty. */
export function TimeField({ value, onValue, error, ...rest }: TextFieldProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const [finished, setFinished] = useState(false);
  const unreadable = typed !== null && !isReadable(typed);
  const ref = useHold<HTMLInputElement>('field', unreadable);

  function type(text: string): void {
    setTyped(text);
    setFinished(false);
    if (isReadable(text)) onValue?.(tidyTime(text));
  }
  function finish(): void {
    setFinished(true);
    if (!unreadable) setTyped(null);
  }
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      placeholder={texts.timePattern}
      {...rest}
      value={typed ?? value}
      error={(finished && unreadable && INVALID_TIME) || error}
      ref={ref}
      onValue={type}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && finish()}
    />
  );
}
