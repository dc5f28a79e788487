import { BookOpen, ExternalLink, Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { removeManual, saveManual } from '../../../../shared/api/content/content-admin.ts';
import {
  listManuals,
  MAX_MANUAL_MEGABYTES,
  type Manual,
  type ManualCategory,
} from '../../../../shared/api/content/manuals.ts';
import { REQUIRED } from '../../../../shared/api/fields.ts';
import { fileUrl } from '../../../../shared/api/files.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { DataTable } from '../../kit/DataTable.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useList } from '../../kit/useList.ts';
import { texts as contentTexts, MANUAL_CATEGORIES } from '../texts.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { manualTexts, texts } from './texts.ts';

interface DialogProps {
  onSaved(): void;
  onClose(): void;
}

const PDF = { accept: 'application/pdf,.pdf', maxMegabytes: MAX_MANUAL_MEGABYTES };
const categoryOptions = MANUAL_CATEGORIES.map(({ id, name }) => (
  <option key={id} value={id}>
    {name}
  </option>
));

function AddManuals({ initial, onSaved, onClose }: DialogProps & { initial: string }): ReactElement {
  const [category, setCategory] = useState(initial || '1');
  return (
    <Dialog title={manualTexts.add} onClose={onClose}>
      <div className="stack">
        <Select label={manualTexts.category} value={category} onValue={setCategory}>
          {categoryOptions}
        </Select>
        <FilePicker
          {...PDF}
          multiple
          label={manualTexts.files}
          hint={manualTexts.filesHint}
          onFile={(file, upload) => upload(saveManual, { category: category as ManualCategory, file })}
          onDone={({ arrived, failed }) => {
            onSaved();
            if (arrived > 0) toast.success(manualTexts.added(arrived));
            if (failed === 0) onClose();
          }}
        />
      </div>
    </Dialog>
  );
}

function EditManual({ manual, onSaved, onClose }: DialogProps & { manual: Manual }): ReactElement {
  const form = useForm({
    initial: { name: manual.name, category: manual.category as string, file: undefined as File | undefined },
    validate: ({ name }) => ({ name: !name.trim() && REQUIRED }),
    async submit({ file }, { edited }): Promise<void> {
      const fields = edited(({ name, category }) => ({ name, category: category as ManualCategory }));
      await api(saveManual, { ...fields, id: manual.id, file });
      toast.success(texts.saved);
      onSaved();
      onClose();
    },
  });
  return (
    <FormDialog title={manualTexts.edit} form={form} onClose={onClose}>
      <TextField label={manualTexts.name} {...form.field('name')} />
      <Select label={manualTexts.category} {...form.field('category')}>
        {categoryOptions}
      </Select>
      <FilePicker
        {...PDF}
        optional
        label={manualTexts.replace}
        hint={form.values.file && manualTexts.replacedBy(form.values.file.name)}
        error={form.errors.file}
        onFile={(file) => form.set({ file })}
      />
    </FormDialog>
  );
}

export default function StaffManualsPage(): ReactElement {
  const list = useList(listManuals, { sort: { by: 'updated_at', direction: 'desc' }, filters: ['category'] });
  const [open, setOpen] = useState<Manual | 'new' | null>(null);
  const dialog = { onSaved: list.reload, onClose: () => setOpen(null) };
  return (
    <>
      <PageHeader title={manualTexts.title} subtitle={manualTexts.subtitle}>
        <Button variant="primary" icon={Plus} onClick={() => setOpen('new')}>
          {manualTexts.add}
        </Button>
      </PageHeader>
      <DataTable
        label={manualTexts.title}
        list={list}
        rowKey={({ id }) => id}
        onOpen={(row) => setOpen(row)}
        empty={{ icon: BookOpen, title: manualTexts.empty }}
        toolbar={
          <Select label={manualTexts.category} hideLabel {...list.filter('category')}>
            <option value="">{manualTexts.allCategories}</option>
            {categoryOptions}
          </Select>
        }
        actions={({ id, name, pdf_path }) => (
          <>
            <LinkButton
              variant="ghost"
              small
              icon={ExternalLink}
              label={manualTexts.open(name)}
              href={fileUrl(pdf_path)}
              target="_blank"
            />
            <RemoveButton endpoint={removeManual} id={id} name={name} onDone={list.reload} />
          </>
        )}
        columns={[
          { title: manualTexts.name, sort: 'name', cell: ({ name }) => name },
          {
            title: manualTexts.category,
            sort: 'category',
            cell: ({ category }) => MANUAL_CATEGORIES.find(({ id }) => id === category)?.name,
          },
          { title: texts.updated, sort: 'updated_at', nowrap: true, cell: ({ updated_at }) => formatDate(updated_at) },
          { title: manualTexts.size, align: 'right', minor: true, cell: ({ size }) => contentTexts.size(size) },
        ]}
      />
      {open === 'new' && <AddManuals initial={list.filter('category').value} {...dialog} />}
      {open && open !== 'new' && <EditManual manual={open} {...dialog} />}
    </>
  );
}
