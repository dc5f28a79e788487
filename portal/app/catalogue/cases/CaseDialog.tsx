import type { ReactElement } from 'react';
import { type CaseRow, saveCase } from '../../../../shared/api/catalogue/cases.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { AmountField } from '../../kit/AmountField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts as common } from '../texts.ts';
import { Answers } from './CaseTable.tsx';
import { texts } from './texts.ts';

/** Gives a case the price that the book has. */
export function CaseDialog({ row, onClose }: { row: CaseRow; onClose(): void }): ReactElement {
  const { product, answers, title, sizes, summary } = row;
  const form = useForm({
    initial:
      typeof row.price === 'number'
        ? { kind: 'amount', price: row.price as number | null }
        : { kind: row.price as string, price: null },
    validate: ({ kind, price }) => ({ price: kind === 'amount' && !price && common.required }),
    async submit({ kind, price }): Promise<void> {
      const without = kind === 'unmakeable' ? kind : 'on_request';
      await api(saveCase, { product, answers, price: kind === 'amount' ? (price ?? 0) : without });
      onClose();
    },
  });
  return (
    <FormDialog title={`${title} ${sizes}`} form={form} onClose={onClose}>
      <div className="fields">
        <Select label={texts.kind} {...form.field('kind')}>
          <option value="amount">{texts.amount}</option>
          <option value="unmakeable">{texts.unmakeable}</option>
          <option value="on_request">{texts.onRequest}</option>
        </Select>
        {form.values.kind === 'amount' && (
          <AmountField label={texts.price} hint={texts.amountHint} data-autofocus {...form.field('price')} />
        )}
      </div>
      <Answers summary={summary} />
    </FormDialog>
  );
}
