import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { findName, type Table } from '../../../../shared/engine/link/cells.ts';
import { cleanText } from '../../../../shared/text/clean.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { AmountField } from '../../kit/AmountField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts as common } from '../texts.ts';
import { raised, withColumn } from './sheet-ops.ts';
import { texts } from './texts.ts';

export function SelectionDialog({
  cells,
  onChange,
  onClose,
}: {
  cells: number;
  onChange(change: (cell: string) => string): void;
  onClose(): void;
}): ReactElement {
  const words = texts.selection;
  const form = useForm({
    initial: { how: 'fill', text: '', share: null as number | null },
    validate: ({ how, share }) => ({
      share: how === 'raise' && (!share || share < -5000 || share > 10_000) && words.range,
    }),
    async submit({ how, text, share }): Promise<void> {
      onChange((cell) => (how === 'fill' ? cleanText(text) : raised(cell, share ?? 0)));
      onClose();
    },
  });
  return (
    <FormDialog
      title={words.title}
      size="small"
      form={form}
      submitLabel={words.submit(cells)}
      disposable
      onClose={onClose}
    >
      <Select label={words.how} {...form.field('how')}>
        <option value="fill">{words.fill}</option>
        <option value="raise">{words.raise}</option>
      </Select>
      {form.values.how === 'fill' ? (
        <TextField label={words.text} hint={words.textHint} data-autofocus {...form.field('text')} />
      ) : (
        <AmountField label={words.percent} hint={words.percentHint} unit="%" negative {...form.field('share')} />
      )}
    </FormDialog>
  );
}

export interface ColumnRules {
  /** It cannot be renamed or removed. */
  isFixed(column: number): boolean;
  /** The columns with a meaning that can still be added, by heading. Without them, a column's place matters. */
  known?: [heading: string, title: string][];
}

interface ColumnDialogProps {
  table: Table;
  titles: string[];
  rules: ColumnRules;
  /** The one to rename or remove; without it one is added. */
  column?: number;
  onTable(table: Table): void;
  onClose(): void;
}

export function ColumnDialog({
  table,
  titles,
  rules: { known },
  column,
  onTable,
  onClose,
}: ColumnDialogProps): ReactElement {
  const words = texts.column;
  const { headings } = table;
  const adding = column === undefined;
  function done(next: Table): void {
    onTable(next);
    onClose();
  }
  const form = useForm({
    initial: { kind: '', name: adding ? '' : (headings[column] ?? ''), place: `${headings.length}` },
    validate: ({ kind, name }) => ({
      name:
        !kind &&
        (name.trim() ? ![-1, column].includes(findName(headings, name.trim())) && words.taken : common.required),
    }),
    async submit({ kind, name, place }): Promise<void> {
      const heading = kind || cleanText(name);
      done(adding ? withColumn(table, Number(place), heading) : { ...table, headings: headings.with(column, heading) });
    },
  });
  return (
    <FormDialog
      title={adding ? words.add : words.edit(titles[column] ?? '')}
      size="small"
      form={form}
      disposable
      onClose={onClose}
    >
      {adding && known && (
        <Select label={words.kind} {...form.field('kind')}>
          <option value="">{words.own}</option>
          {known.map(([heading, title]) => (
            <option key={heading} value={heading}>
              {title}
            </option>
          ))}
        </Select>
      )}
      {!form.values.kind && (
        <TextField
          label={words.name}
          hint={known && words.nameHint}
          maxLength={100}
          data-autofocus
          {...form.field('name')}
        />
      )}
      {adding && !known && (
        <Select label={words.place} hint={words.placeHint} {...form.field('place')}>
          {[...titles, ''].map((title, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: it is the place that is chosen
            <option key={at} value={at}>
              {at < titles.length ? words.before(title) : words.last}
            </option>
          ))}
        </Select>
      )}
      {!adding && headings.length > 2 && (
        <div className="row">
          <Button small icon={Trash2} onClick={() => done(withColumn(table, column))}>
            {words.remove}
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
