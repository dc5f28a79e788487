import { type ReactElement, useState } from 'react';
import { padded } from '../../../../shared/catalogue/cells/numbers.ts';
import { isLookup, writeLookup } from '../../../../shared/catalogue/forms/lookups.ts';
import { BLANK, isNumber, type Term } from '../../../../shared/catalogue/forms/terms.ts';
import { parseDecimal } from '../../../../shared/pricing/amount-input.ts';
import { TextField, type TextFieldProps } from '../../../../widget/ui/Field.tsx';
import { type Choice, Choose, termChoices } from './fields.tsx';
import { LookupFields } from './LookupFields.tsx';
import { texts } from './texts.ts';

const words = texts.operand;

export const blankLookup = (key = BLANK): string => writeLookup({ table: BLANK, column: BLANK, keys: [key] });

/** A number in an expression, typed as Dutch people do. Leaving the field shows how it was read: `1.100` is 1100. */
export function NumberField({
  value,
  onValue,
  ...field
}: Omit<TextFieldProps, 'value' | 'onValue'> & { value: string; onValue(source: string): void }): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const sourceOf = (text: string): string => padded(parseDecimal(text) ?? BLANK);
  const own = typed !== null && sourceOf(typed) === value ? typed : null;
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      {...field}
      error={own?.trim() && value === BLANK ? words.noNumber : field.error}
      value={own ?? (value === BLANK ? '' : value.replace('.', ','))}
      onValue={(text) => {
        setTyped(text);
        onValue(sourceOf(text));
      }}
      onBlur={() => value !== BLANK && setTyped(null)}
    />
  );
}

interface OperandProps {
  label: string;
  unit?: string;
  terms: Term[];
  value: string;
  onValue(source: string): void;
}

/** A number that is typed, read from a step or a list, or looked up in a table. */
export function OperandField({ label, unit, terms, value, onValue }: OperandProps): ReactElement {
  const kind = isNumber(value) ? BLANK : isLookup(value) ? blankLookup() : value;
  const choices: Choice[] = [
    [BLANK, words.number],
    ...termChoices(terms.filter(({ type }) => type === 'number')),
    [blankLookup(), words.table],
  ];
  return (
    <div className="editor-operand">
      <Choose label={words.kindOf(label)} hideLabel choices={choices} value={kind} onValue={onValue} />
      {isNumber(value) && <NumberField label={label} hideLabel unit={unit} value={value} onValue={onValue} />}
      {isLookup(value) && <LookupFields terms={terms} value={value} onValue={onValue} />}
    </div>
  );
}
