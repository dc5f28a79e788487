import { Plus, Table2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { optionCode } from '../../../../shared/catalogue/cells/edit.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { amountInWords } from '../../../../shared/catalogue/forms/amount.ts';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { renameOption, valueAt, withValue } from '../../../../shared/catalogue/rename.ts';
import type { StepOption } from '../../../../shared/engine/product.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { TextArea } from '../../../../widget/ui/Field.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useTerms } from '../forms/editing.ts';
import { Choose, ImageAt, More, NameField, NumberAt, TextAt, useValue } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { OptionRules } from '../forms/OptionRules.tsx';
import { texts as formTexts } from '../forms/texts.ts';
import { OptionsSheet } from '../sheets/OptionsSheet.tsx';
import { texts as sheetTexts } from '../sheets/texts.ts';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';
import { typedError, withTyped } from './typed-options.ts';

const words = texts.options;
const HEX = /^#([\da-f]{3}){1,2}$/i;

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
    validate: ({ names }) => ({ names: typedError(options, names) }),
    async submit({ names }): Promise<void> {
      onOptions(withTyped(options, names) as StepOption[]);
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

function OptionsDialog({ path, before, onClose }: { path: Path; before?: number; onClose(): void }): ReactElement {
  const { product, replace, undo } = useEditor();
  const [start] = useState(product);
  /** A code that is typed over is renamed in the product's rules too. */
  function take(next: StepOption[]): void {
    const old = valueAt(product, path) as StepOption[];
    const [at, other] = [...old.keys()].filter((index) => old[index]?.code !== next[index]?.code);
    const renamed = old.length === next.length && other === undefined && next[at ?? -1];
    replace(withValue(renamed ? renameOption(product, path, at ?? 0, renamed.code) : product, path, next));
  }
  const done = (
    <Button variant="primary" onClick={onClose}>
      {sheetTexts.done}
    </Button>
  );
  return (
    <Dialog title={words.names} className="cells-dialog" footer={done} onClose={onClose}>
      <OptionsSheet
        label={words.names}
        path={path}
        before={before}
        onOptions={take}
        onUndo={() => product === start || undo()}
      />
    </Dialog>
  );
}

/** A step's own options, or a list of the product. Their conditions may name the steps above `before`. */
export function Options({ path, before }: { path: Path; before?: number }): ReactElement {
  const { product, written, set, replace } = useEditor();
  const terms = useTerms();
  const [dialog, setDialog] = useState<'add' | 'sheet' | null>(null);
  const close = (): void => setDialog(null);
  const options = (valueAt(product, path) ?? []) as StepOption[];
  const codes = options.map(({ code }) => code);
  return (
    <>
      <div className="row">
        <Button small icon={Plus} onClick={() => setDialog('add')}>
          {words.add}
        </Button>
        <Button small icon={Table2} onClick={() => setDialog('sheet')}>
          {words.asSheet}
        </Button>
      </div>
      {dialog !== 'sheet' && (
        <ItemList<StepOption>
          path={path}
          copy={(option) => ({ ...option, code: optionCode(option.code, codes) })}
          heading={({ code, title, price, filter, filter_not, hex }) => ({
            title: title || code,
            swatch: hex && HEX.test(hex) ? hex : undefined,
            summary: [
              price && amountInWords(written, terms, price),
              filter && texts.steps.onlyIf(inWords(written, filter)),
              filter_not && words.unless(inWords(written, filter_not)),
            ],
          })}
        >
          {(option, index) => {
            const at = (key: string): Path => [...path, index, key];
            return (
              <>
                <TextAt path={at('title')} label={texts.name} />
                <OptionRules option={option} path={[...path, index]} before={before} />
                <More paths={['code', 'hex', 'group', 'image', 'lead_days', 'asks_ral'].map(at)}>
                  <NameField
                    label={texts.code}
                    hint={texts.codeHint}
                    code
                    value={option.code}
                    taken={codes}
                    onRename={(to) => replace(renameOption(product, path, index, to))}
                  />
                  <div className="fields">
                    <ColourAt path={at('hex')} />
                    <TextAt path={at('group')} label={words.group} optional />
                    <NumberAt path={at('lead_days')} label={texts.general.leadDays} hint={words.leadHint} optional />
                    <Choose
                      label={words.ral}
                      empty={words.ralByName}
                      choices={Object.entries(words.ralChoices)}
                      value={String(option.asks_ral ?? '')}
                      onValue={(to) => set(at('asks_ral'), to ? to === 'true' : undefined)}
                    />
                  </div>
                  <ImageAt path={at('image')} label={formTexts.image} optional />
                </More>
              </>
            );
          }}
        </ItemList>
      )}
      {dialog === 'add' && <AddOptionsDialog options={options} onOptions={(all) => set(path, all)} onClose={close} />}
      {dialog === 'sheet' && <OptionsDialog path={path} before={before} onClose={close} />}
    </>
  );
}
