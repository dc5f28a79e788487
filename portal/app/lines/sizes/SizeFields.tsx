import { type ReactElement, useEffect, useState } from 'react';
import type { MeasureField } from '../../../../shared/api/closing/measuring.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { readSize } from '../../../../shared/engine/size-input.ts';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { texts } from '../texts.ts';

const CHECK_DELAY_MS = 500;

/** What was typed or chosen, with its field: a reopened choice can go again. */
type Typed = Record<string, { text: string; field: MeasureField }>;

interface Read {
  answers: Answers;
  errors: Record<string, string>;
}

function read(typed: Typed): Read {
  const [answers, errors]: [Answers, Record<string, string>] = [{}, {}];
  for (const [code, { text, field }] of Object.entries(typed)) {
    const { value, error } = field.options ? { value: text, error: undefined } : readSize(text, field.unit);
    if (value === undefined) errors[code] = error ?? '';
    else answers[code] = value;
  }
  return { answers, errors };
}

interface SizeFieldProps {
  field: MeasureField;
  text: string | undefined;
  error: string | null;
  first: boolean;
  onValue(text: string): void;
}

function SizeField({
  field: { title, unit, value, range, options },
  text,
  first,
  ...control
}: SizeFieldProps): ReactElement {
  const shown = text ?? String(value ?? '');
  if (!options) {
    const hint = range && texts.range(range.min, range.max);
    return (
      <TextField
        label={title}
        unit={unit}
        hint={hint}
        inputMode="numeric"
        autoComplete="off"
        autoFocus={first}
        value={shown}
        {...control}
      />
    );
  }
  const offered = options.some(({ code, enabled }) => enabled && code === shown);
  return (
    <Select label={title} value={offered ? shown : ''} {...control}>
      <option value="" disabled>
        {texts.choose}
      </option>
      {options.map((option) => (
        <option key={option.code} value={option.code} disabled={!option.enabled}>
          {option.title}
        </option>
      ))}
    </Select>
  );
}

/** Its `answers` and `errors` are those of the last pause in typing: ask the server about them. */
export interface TypedSizes extends Read {
  typed: Typed;
  /** Nothing has been typed since. */
  settled: boolean;
  type(field: MeasureField, text: string): void;
  /** For submitting: the answers as typed right now, or null if one cannot be read. */
  settle(): Answers | null;
}

export function useTypedSizes(): TypedSizes {
  const [typed, setTyped] = useState<Typed>({});
  const [paused, setPaused] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setPaused, CHECK_DELAY_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  return {
    ...read(paused),
    typed,
    settled: typed === paused,
    type: (field, text) => setTyped({ ...typed, [field.code]: { text, field } }),
    settle(): Answers | null {
      setPaused(typed);
      const { answers, errors } = read(typed);
      return Object.keys(errors).length > 0 ? null : answers;
    },
  };
}

export function SizeFields({ fields, sizes }: { fields: MeasureField[]; sizes: TypedSizes }): ReactElement[] {
  return fields.map((field, place) => (
    <SizeField
      key={field.code}
      field={field}
      first={place === 0}
      text={sizes.typed[field.code]?.text}
      error={sizes.errors[field.code] ?? field.error}
      onValue={(text) => sizes.type(field, text)}
    />
  ));
}
