import { Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { codeFor } from '../../../../shared/catalogue/rename.ts';
import { optionsOf, type Step } from '../../../../shared/engine/product.ts';
import type { Product } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextArea, TextField } from '../../../../widget/ui/Field.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { Choose } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { texts as common } from '../texts.ts';
import { useEditor } from './editor.ts';
import { StepForm, useListChoices } from './StepForm.tsx';
import { texts } from './texts.ts';
import { typedError, withTyped } from './typed-options.ts';

const words = texts.steps;

/** A line has its own reference and quantity, and answers are plain objects. */
const RESERVED = ['referentie', 'aantal', 'constructor'];
const freeCode = (name: string, { features }: Product): string =>
  codeFor(name, [...RESERVED, ...features.map(({ code }) => code)]);

const KINDS: Record<string, Partial<Step>> = {
  number: { unit: 'mm' },
  count: { unit: 'stuks', min: 0, max: 10, option_formula: '0' },
  text: { text: true },
};

function AddStepDialog({ onClose }: { onClose(): void }): ReactElement {
  const { product, set, open } = useEditor();
  const lists = useListChoices();
  const form = useForm({
    initial: { title: '', kind: 'choice', list: '', names: '' },
    validate: ({ title, kind, list, names }) => ({
      title: !title.trim() && common.required,
      names: kind === 'choice' && !list && typedError([], names),
    }),
    async submit({ title, kind, list, names }): Promise<void> {
      const named = { code: freeCode(title, product), title: title.trim() };
      const step: Step =
        kind === 'choice'
          ? { ...named, type: '2', required: true, options: list || withTyped([], names) }
          : { ...named, type: '1', ...KINDS[kind] };
      set(['features'], [...product.features, step]);
      open(['features', product.features.length]);
      onClose();
    },
  });
  const { kind, list } = form.values;
  return (
    <FormDialog title={words.add} form={form} submitLabel={words.add} onClose={onClose}>
      <TextField label={texts.name} {...form.field('title')} />
      <Choose label={words.kind} choices={Object.entries(words.kinds)} {...form.field('kind')} />
      {kind === 'choice' && lists.length > 0 && (
        <Choose label={words.from} empty={words.own} choices={lists} {...form.field('list')} />
      )}
      {kind === 'choice' && !list && (
        <TextArea label={texts.options.names} hint={texts.options.namesHint} rows={5} {...form.field('names')} />
      )}
    </FormDialog>
  );
}

function kindOf(product: Product, step: Step): string {
  if (step.type === '1') return step.text ? words.kinds.text : words.range(step.min, step.max, step.unit);
  return typeof step.options === 'string' ? words.list(step.options) : words.options(optionsOf(product, step).length);
}

export function StepsTab(): ReactElement {
  const { written: product } = useEditor();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <p className="muted small">{words.intro}</p>
      <ItemList<Step>
        path={['features']}
        copy={(step) => ({ ...step, code: freeCode(step.code, product) })}
        heading={(step) => ({
          title: step.title || step.code,
          summary: [
            kindOf(product, step),
            step.trade_only && words.tradeOnlyShort,
            step.filter && words.onlyIf(inWords(product, step.filter)),
          ],
        })}
      >
        {(step, index) => <StepForm step={step} index={index} />}
      </ItemList>
      <div className="row">
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {words.add}
        </Button>
      </div>
      {adding && <AddStepDialog onClose={() => setAdding(false)} />}
    </>
  );
}
