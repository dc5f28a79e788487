import { Globe, X } from 'lucide';
import type { KeyboardEvent, ReactElement } from 'react';
import { MAX_ORIGINS, originError } from '../../../shared/api/shops/shops.ts';
import { readOrigin, wwwTwin } from '../../../shared/text/origin.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextField } from '../../../widget/ui/Field.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import type { FormState } from '../kit/useForm.ts';
import { texts } from './texts.ts';

export interface OriginValues {
  origins: string[];
  /** Typed, and not yet added. Saving adds it too. */
  address: string;
}

const addresses = (typed: string): string[] => typed.split(/[\s,;]+/).filter(Boolean);

export function withTyped({ origins, address }: OriginValues): string[] {
  const added = addresses(address).flatMap((typed) => readOrigin(typed) ?? []);
  return [...new Set([...origins, ...added.flatMap((origin) => [origin, wwwTwin(origin) ?? origin])])];
}

export function addressError(values: OriginValues): string | null {
  const wrong = addresses(values.address).find((typed) => !readOrigin(typed));
  if (wrong) return originError(wrong);
  return withTyped(values).length > MAX_ORIGINS ? texts.tooMany(MAX_ORIGINS) : null;
}

interface OriginsFieldProps {
  form: Pick<FormState<OriginValues>, 'values' | 'errors' | 'set' | 'submit'>;
}

export function OriginsField({ form }: OriginsFieldProps): ReactElement {
  const { origins, address } = form.values;
  function add(): void {
    // The form's own check puts the error at the field, and sends nothing.
    if (addressError(form.values)) void form.submit();
    else form.set({ origins: withTyped(form.values), address: '' });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !address.trim()) return;
    event.preventDefault();
    add();
  }
  return (
    <>
      {origins.length === 0 && <Notice tone="warning">{texts.noWebsites}</Notice>}
      {origins.length > 0 && (
        <ul className="plain-list shop-origins" aria-label={texts.websites}>
          {origins.map((origin) => (
            <li key={origin}>
              <Icon icon={Globe} size={16} />
              <span>{texts.named[origin] ?? origin}</span>
              <Button
                variant="ghost"
                small
                icon={X}
                label={texts.remove(texts.named[origin] ?? origin)}
                onClick={() => form.set({ origins: origins.filter((other) => other !== origin) })}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="shop-add">
        <TextField
          label={texts.address}
          hideLabel
          placeholder={texts.addressExample}
          hint={texts.addressHint}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={address}
          error={form.errors.address}
          onValue={(typed) => form.set({ address: typed })}
          onKeyDown={onKeyDown}
        />
        <Button onClick={add}>{texts.add}</Button>
      </div>
    </>
  );
}
