import type { ReactElement } from 'react';
import { ABSENT, listItem, saveSharedItem, tableItem } from '../../../../shared/api/catalogue/admin.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import type { OptionList } from '../../../../shared/pricing/catalogue.ts';
import { cleanText } from '../../../../shared/text/clean.ts';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

interface NewSheetProps {
  /** What it starts with. */
  content: Table | OptionList;
  name?: string;
  /** The owner closes it. */
  onMade(name: string, item: string): unknown;
  onClose(): void;
}

/** Asks the name of a new list or table of the catalogue. */
export function NewSheetDialog({ content, name: proposed = '', onMade, onClose }: NewSheetProps): ReactElement {
  const isList = 'options' in content;
  const form = useForm({
    initial: { name: proposed },
    validate: ({ name }) => ({ name: !cleanText(name) && common.required }),
    async submit(values): Promise<void> {
      const name = cleanText(values.name).replace(/\s+/g, ' ');
      const item = (isList ? listItem : tableItem)(name);
      await api(saveSharedItem, { item, revision: ABSENT, content });
      await onMade(name, item);
    },
  });
  return (
    <FormDialog
      title={isList ? texts.newList : texts.newTable}
      size="small"
      form={form}
      submitLabel={texts.create}
      disposable
      onClose={onClose}
    >
      <TextField label={texts.name} maxLength={90} {...form.field('name')} />
    </FormDialog>
  );
}
