import { type ReactElement, useState } from 'react';
import { saveAssemblyOrder } from '../../../shared/api/assembly/assembly.ts';
import { api } from '../core/api.ts';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { BriefingFields, type BriefingValues, briefingInput, briefingValues } from './BriefingFields.tsx';
import type { JobDialogProps } from './job-props.ts';
import { briefingTexts, texts } from './texts.ts';

export function BriefingDialog({ job, onSaved, onClose }: JobDialogProps): ReactElement {
  const [initial] = useState(() => briefingValues(job.customer, job.assembly));
  const form = useForm({
    initial,
    async submit(values, options): Promise<void> {
      // Only what was changed here, so that a colleague's change to another field stays.
      const changed = Object.entries(values).filter(([name, value]) => value !== initial[name as keyof BriefingValues]);
      const input = { id: job.id, ...briefingInput(Object.fromEntries(changed)), seen: initial.images };
      onSaved(await api(saveAssemblyOrder, input, options));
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
