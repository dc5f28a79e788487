import { ArrowUp, ClipboardList, Plus, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type AssemblyForm,
  listAssemblyFormsAsStaff,
  MAX_ASSEMBLY_FORMS,
  saveAssemblyForms,
} from '../../../shared/api/assembly/assembly-forms.ts';
import { same } from '../../../shared/api/values.ts';
import { conflictsOf } from '../../../shared/stores/refusals.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { readLink } from '../core/read-link.ts';
import { Card } from '../kit/Card.tsx';
import { Clipped } from '../kit/Clipped.tsx';
import { confirm } from '../kit/confirm.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { Table } from '../kit/Table.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { formTexts as texts } from './texts.ts';

const BLANK: AssemblyForm = { title: '', text: '', link: '' };

interface CardDialogProps {
  initial: AssemblyForm;
  save(form: AssemblyForm): Promise<void>;
  onClose(): void;
}

function CardDialog({ initial, save, onClose }: CardDialogProps): ReactElement {
  const form = useForm({
    initial,
    submit: (values) => save({ ...values, link: readLink(values.link, location.origin) ?? values.link }).then(onClose),
  });
  return (
    <FormDialog title={initial === BLANK ? texts.add : texts.edit} form={form} onClose={onClose}>
      <TextField label={texts.name} maxLength={100} {...form.field('title')} />
      <TextArea label={texts.text} optional rows={2} maxLength={300} {...form.field('text')} />
      <TextField label={texts.link} inputMode="url" maxLength={500} {...form.field('link')} />
    </FormDialog>
  );
}

export default function FormsPage(): ReactElement {
  const query = useQuery(listAssemblyFormsAsStaff, {});
  const forms = query.data ?? [];
  const [editing, setEditing] = useState<AssemblyForm | null>(null);
  async function save(next: AssemblyForm[]): Promise<void> {
    const saved = await api(saveAssemblyForms, { forms: next, base: { forms } }).catch((error: unknown) => {
      // The next try starts from the list as it is now.
      const theirs = conflictsOf(error)?.forms;
      if (theirs) query.set(theirs as AssemblyForm[]);
      throw error;
    });
    query.set(saved);
    toast.success(texts.saved);
  }
  function put(form: AssemblyForm): Promise<void> {
    const place = forms.findIndex((other) => same(other, editing));
    return save(place < 0 ? [...forms, form] : forms.with(place, form));
  }
  const without = (form: AssemblyForm): AssemblyForm[] => forms.filter((other) => other !== form);
  const raise = useAction((form: AssemblyForm) => save(without(form).toSpliced(forms.indexOf(form) - 1, 0, form)));
  const remove = useAction(async (form: AssemblyForm) => {
    if (await confirm({ text: texts.removeQuestion(form.title), danger: true })) await save(without(form));
  });
  // Not its place, so that the focus moves along with a form that is raised. Two may have the same title.
  const keyOf = (form: AssemblyForm): string =>
    `${forms.filter(({ title }) => title === form.title).indexOf(form)} ${form.title}`;

  const table = (
    <Table<AssemblyForm>
      label={texts.title}
      rows={forms}
      rowKey={keyOf}
      onOpen={setEditing}
      columns={[
        { title: texts.name, cell: ({ title }) => title },
        { title: texts.text, minor: true, cell: ({ text }) => text },
        { title: texts.link, cell: ({ link }) => <Clipped text={link} max={40} /> },
      ]}
      actions={(form) => (
        <>
          <Button
            variant="ghost"
            small
            icon={ArrowUp}
            label={texts.up(form.title)}
            disabled={form === forms[0]}
            onClick={() => raise.run(form)}
          />
          <Button
            variant="ghost"
            small
            icon={Trash2}
            label={texts.remove(form.title)}
            onClick={() => remove.run(form)}
          />
        </>
      )}
    />
  );
  const room = query.data && forms.length < MAX_ASSEMBLY_FORMS;
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button variant="primary" icon={Plus} disabled={!room} onClick={() => setEditing(BLANK)}>
          {texts.add}
        </Button>
      </PageHeader>
      <Loaded query={query}>
        {() => (
          <Card flush>
            {forms.length > 0 ? table : <EmptyState icon={ClipboardList} title={texts.empty} text={texts.emptyHint} />}
          </Card>
        )}
      </Loaded>
      {editing && <CardDialog initial={editing} save={put} onClose={() => setEditing(null)} />}
    </>
  );
}
