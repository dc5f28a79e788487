import type { ReactElement } from 'react';
import { MAX_TEMPLATE_DESCRIPTION, MAX_TEMPLATE_NAME, saveTemplate } from '../../../../shared/api/cart/templates.ts';
import { ApiError } from '../../../../shared/api/client.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { Failure } from '../../../../shared/stores/failure.ts';
import { TextArea, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts } from './texts.ts';

interface SaveTemplateProps {
  product: string;
  answers: Answers;
  onClose(): void;
}

export function SaveTemplateDialog({ product, answers, onClose }: SaveTemplateProps): ReactElement {
  const form = useForm({
    initial: { name: '', description: '' },
    async submit(values, options): Promise<void> {
      try {
        await api(saveTemplate, { ...values, type: product, answers, data: undefined }, options);
      } catch (error) {
        throw error instanceof ApiError && error.status === 422 ? error : new Failure('network', texts.saveFailed);
      }
      toast.success(texts.saved);
      onClose();
    },
  });
  return (
    <FormDialog title={texts.saveAs} form={form} onClose={onClose}>
      <TextField label={texts.name} required maxLength={MAX_TEMPLATE_NAME} autoComplete="off" {...form.field('name')} />
      <TextArea
        label={texts.description}
        required
        maxLength={MAX_TEMPLATE_DESCRIPTION}
        {...form.field('description')}
      />
    </FormDialog>
  );
}
