import { Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { inWords } from '../../../../shared/catalogue/conditions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { codeFor, renameOption, valueAt } from '../../../../shared/catalogue/rename.ts';
import { MAX_STEP_OPTIONS } from '../../../../shared/engine/limits.ts';
import type { StepOption } from '../../../../shared/engine/product.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextArea } from '../../../../widget/ui/Field.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts as common } from '../texts.ts';
import { ConditionAt } from './ConditionField.tsx';
import { useEditor } from './editor.ts';
import { ImageAt, More, NameField, TextAt, useValue } from './fields.tsx';
import { ItemList } from './ItemList.tsx';
import { texts } from './texts.ts';

const words = texts.options;
const HEX = /^#([\da-f]{3}){1,2}$/i;

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
const freeCode = (name: string, options: StepOption[]): string =>
  codeFor(name, ['nvt', ...options.map(({ code }) => code)], '-').toUpperCase();

export function namesError(names: string, present = 0): string | false {
  const count = linesOf(names).length;
  return count === 0 ? common.required : count + present > MAX_STEP_OPTIONS && words.tooMany(MAX_STEP_OPTIONS);
}

/** Adds an option for each line of `names`. */
export function withOptions(options: StepOption[], names: string): StepOption[] {
  const all = [...options];
  for (const title of linesOf(names)) all.push({ code: freeCode(title, all), title });
  return all;
}

function AddOptionsDialog({
  options,
  onOptions,
  onClose,
}: {
  options: StepOption[];
  onOptions(options: StepOption[]): void;
  onClose(): void;
}): ReactElement {
  const form = useForm({
    initial: { names: '' },
    validate: ({ names }) => ({ names: namesError(names, options.length) }),
    async submit({ names }): Promise<void> {
      onOptions(withOptions(options, names));
      onClose();
    },
  });
  return (
    <FormDialog title={words.add} form={form} submitLabel={words.add} onClose={onClose}>
      <TextArea label={words.names} hint={words.namesHint} rows={6} {...form.field('names')} />
    </FormDialog>
  );
}

function ColourAt({ path }: { path: Path }): ReactElement {
  const { value = '', onValue } = useValue<string>(path);
  return (
    <div className="editor-colour">
      <TextAt path={path} label={words.colour} hint={words.colourHint} optional />
      <input
        type="color"
        aria-label={words.pickColour}
        value={/^#[\da-f]{6}$/i.test(value) ? value : '#ffffff'}
        onChange={(event) => onValue(event.currentTarget.value)}
      />
    </div>
  );
}

/** A step's own options, or a shared list. Their conditions may name the steps above `before`. */
export function Options({ path, before }: { path: Path; before?: number }): ReactElement {
  const { product, set, replace } = useEditor();
  const [adding, setAdding] = useState(false);
  const options = (valueAt(product, path) ?? []) as StepOption[];
  return (
    <>
      <ItemList<StepOption>
        path={path}
        copy={(option) => ({ ...option, code: freeCode(option.code, options) })}
        heading={({ code, title, filter, filter_not, hex }) => ({
          title: title || code,
          swatch: hex && HEX.test(hex) ? hex : undefined,
          summary: [
            filter && texts.steps.onlyIf(inWords(product, filter)),
            filter_not && words.unless(inWords(product, filter_not)),
          ],
        })}
      >
        {({ code, filter, filter_not, reason }, index) => {
          const at = (key: string): Path => [...path, index, key];
          return (
            <>
              <TextAt path={at('title')} label={texts.name} hint={words.ralHint} />
              <ConditionAt path={at('filter')} label={words.filter} empty={words.always} before={before} />
              <ConditionAt path={at('filter_not')} label={words.filterNot} empty={words.never} before={before} />
              {(filter || filter_not || reason) && (
                <TextAt path={at('reason')} label={words.reason} hint={words.reasonHint} optional long />
              )}
              <More paths={['code', 'hex', 'group', 'image'].map(at)}>
                <NameField
                  label={texts.code}
                  hint={texts.codeHint}
                  code
                  value={code}
                  taken={options.map((option) => option.code)}
                  onRename={(to) => replace(renameOption(product, path, index, to))}
                />
                <div className="fields">
                  <ColourAt path={at('hex')} />
                  <TextAt path={at('group')} label={words.group} optional />
                </div>
                <ImageAt path={at('image')} label={texts.image} optional />
              </More>
            </>
          );
        }}
      </ItemList>
      <div className="row">
        <Button small icon={Plus} onClick={() => setAdding(true)}>
          {words.add}
        </Button>
      </div>
      {adding && (
        <AddOptionsDialog options={options} onOptions={(all) => set(path, all)} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
