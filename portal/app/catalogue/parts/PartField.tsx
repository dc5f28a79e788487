import { type ReactElement, useDeferredValue, useId } from 'react';
import { listDraftParts, type PartRow } from '../../../../shared/api/catalogue/admin.ts';
import { TextField, type TextFieldProps } from '../../../../widget/ui/Field.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { texts } from './texts.ts';

interface PartFieldProps extends Omit<TextFieldProps, 'hint'> {
  value: string;
  /** What to say under a code that is known. */
  describe(part: PartRow): string;
}

/** A part's code, which is searched for by code or name. */
export function PartField({ describe, error, ...field }: PartFieldProps): ReactElement {
  const id = useId();
  const found = useQuery(listDraftParts, { search: useDeferredValue(field.value), per_page: 20 }).data?.data ?? [];
  const part = found.find(({ code }) => code.toLowerCase() === field.value.trim().toLowerCase());
  return (
    <>
      <TextField
        {...field}
        hint={part ? describe(part) : texts.findHint}
        error={!part && error}
        list={id}
        autoComplete="off"
        maxLength={100}
      />
      <datalist id={id}>
        {found.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </datalist>
    </>
  );
}
