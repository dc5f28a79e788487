import { type ReactElement, useState } from 'react';
import { parseCents } from '../../../shared/pricing/amount-input.ts';
import { classes } from '../../../widget/ui/classes.ts';
import { TextField, type TextFieldProps } from '../../../widget/ui/Field.tsx';
import { useHold } from './holds.ts';
import { texts } from './texts.ts';

interface Limit {
  max: number;
  message: string;
}

const ANY_AMOUNT: Limit = { max: 10_000_000_000, message: texts.amountTooLarge };
const decimals = new Intl.NumberFormat('nl-NL', { minimumFractionDigits: 2 });

interface AmountFieldProps extends Omit<TextFieldProps, 'value' | 'onValue'> {
  /** Cents; with `unit="%"` that is basis points. Null when empty. */
  value: number | null;
  /** Gets only what can be read; other text stays in the field, with an error, and holds a `Form` back. */
  onValue: (cents: number | null) => void;
  negative?: boolean;
  /** The most that it takes, and what it says past that. */
  limit?: Limit;
}

function problemOf(text: string, negative: boolean, limit: Limit): string | null {
  if (text.trim() === '') return null;
  const cents = parseCents(text);
  if (cents === null) return texts.amountInvalid;
  if (cents < 0 && !negative) return texts.amountNegative;
  return Math.abs(cents) > limit.max ? limit.message : null;
}

/** Takes an amount as Dutch people type it: `1.234,50`, `12,5` or `€ 80,-`. */
export function AmountField({
  value,
  onValue,
  negative = false,
  limit = ANY_AMOUNT,
  error,
  className,
  ...rest
}: AmountFieldProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const [finished, setFinished] = useState(false);
  const bare = (text: string): string => (rest.unit === '%' ? text.replace('%', '') : text);
  const problem = typed === null ? null : problemOf(bare(typed), negative, limit);
  const ref = useHold<HTMLInputElement>('field', problem !== null);

  function type(text: string): void {
    setTyped(text);
    setFinished(false);
    if (!problemOf(bare(text), negative, limit)) onValue(parseCents(bare(text)));
  }
  function finish(): void {
    setFinished(true);
    if (!problem) setTyped(null);
  }
  return (
    <TextField
      inputMode={negative ? 'text' : 'decimal'}
      autoComplete="off"
      unit="€"
      {...rest}
      className={classes('amount-field', className)}
      value={typed ?? (value === null ? '' : decimals.format(value / 100))}
      error={(finished && problem) || error}
      ref={ref}
      onValue={type}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && finish()}
    />
  );
}
