import type { ReactElement } from 'react';
import { saveAssemblyOrder } from '../../../shared/api/assembly/assembly.ts';
import { api } from '../core/api.ts';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { BriefingFields, briefingInput, briefingValues } from './BriefingFields.tsx';
import type { JobDialogProps } from './job-props.ts';
import { briefingTexts, texts } from './texts.ts';

export function BriefingDialog({ job, onSaved, onClose }: JobDialogProps): ReactElement {
  const form = useForm({
    initial: briefingValues(job.customer, job.assembly),
    async submit(_, { edited }): Promise<void> {
      onSaved(await api(saveAssemblyOrder, { ...edited(briefingInput), id: job.id }));
      toast.success(texts.saved);
      onClose();
    },
  });
  return (
    <FormDialog title={briefingTexts.editTitle} submitLabel={texts.save} size="large" form={form} onClose={onClose}>
      <BriefingFields form={form} />
    </FormDialog>
  );
}
