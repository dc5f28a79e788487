import type { ReactElement } from 'react';
import { NO_CUSTOMER } from '../../../shared/api/customers/customers.ts';
import { enterLead, MANUAL_SOURCES } from '../../../shared/api/leads/leads.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { Select, TextArea } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { CustomerInputs } from '../customers/CustomerInputs.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { recountLeads } from './open-count.ts';
import { SOURCES, texts } from './texts.ts';

type Source = (typeof MANUAL_SOURCES)[number];

export function NewLeadDialog({ onClose }: { onClose(): void }): ReactElement {
  const form = useForm({
    initial: { ...NO_CUSTOMER, source: 'phone', comment: '' },
    draft: 'new-lead',
    outlastsTab: true,
    async submit(values, options): Promise<void> {
      const { id } = await api(enterLead, { ...values, source: values.source as Source }, options);
      toast.success(texts.added);
      void recountLeads();
      navigate(`/lead/${id}`);
    },
  });
  return (
    <FormDialog title={texts.add} form={form} onClose={onClose}>
      <p className="muted">{texts.reachable}</p>
      <div className="fields">
        <CustomerInputs field={form.field} />
        <Select className="span" label={texts.source} {...form.field('source')}>
          {MANUAL_SOURCES.map((source) => (
            <option key={source} value={source}>
              {SOURCES[source]}
            </option>
          ))}
        </Select>
        <TextArea className="span" label={texts.comment} maxLength={MAX_COMMENT} {...form.field('comment')} />
      </div>
    </FormDialog>
  );
}
