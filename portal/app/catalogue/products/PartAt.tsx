import { type ReactElement, useDeferredValue, useId } from 'react';
import { listDraftParts } from '../../../../shared/api/catalogue/admin.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { formatDecimal } from '../../../../shared/pricing/amount-input.ts';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { useValue } from '../forms/fields.tsx';
import { texts as partTexts } from '../parts/texts.ts';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';

/** A part's code, which is searched for by code or name. Where it is required its key stays, since that says what kind of rule this is. */
export function PartAt({ path, optional }: { path: Path; optional?: boolean }): ReactElement {
  const { set } = useEditor();
  const { value = '', error } = useValue<string>(path);
  const id = useId();
  const found = useQuery(listDraftParts, { search: useDeferredValue(value), per_page: 20 }).data?.data ?? [];
  const part = found.find(({ code }) => code.toLowerCase() === value.trim().toLowerCase());
  const price =
    part &&
    (part.on_request ? partTexts.onRequest : `€ ${formatDecimal(part.price)}${partTexts.per(part.per ?? part.unit)}`);
  return (
    <>
      <TextField
        label={texts.price.part}
        hint={part ? `${part.name} · ${price}` : texts.price.partHint}
        optional={optional}
        error={!part && error}
        list={id}
        autoComplete="off"
        maxLength={100}
        value={value}
        onValue={(code) => set(path, code || (optional ? undefined : ''))}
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
