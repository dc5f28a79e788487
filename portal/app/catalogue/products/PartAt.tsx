import type { ReactElement } from 'react';
import type { PartRow } from '../../../../shared/api/catalogue/admin.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { formatDecimal } from '../../../../shared/pricing/amount-input.ts';
import { useValue } from '../forms/fields.tsx';
import { PartField } from '../parts/PartField.tsx';
import { texts as partTexts } from '../parts/texts.ts';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';

const withPrice = ({ name, on_request, price, per, unit }: PartRow): string =>
  `${name} · ${on_request ? partTexts.onRequest : `€ ${formatDecimal(price)}${partTexts.per(per ?? unit)}`}`;

/** Where a part is required its key stays, since that says what kind of rule this is. */
export function PartAt({ path, optional }: { path: Path; optional?: boolean }): ReactElement {
  const { set } = useEditor();
  const { value = '', error } = useValue<string>(path);
  return (
    <PartField
      label={texts.price.part}
      describe={withPrice}
      optional={optional}
      error={error}
      value={value}
      onValue={(code) => set(path, code || (optional ? undefined : ''))}
    />
  );
}
