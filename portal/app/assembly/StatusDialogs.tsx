import type { ReactElement } from 'react';
import { planAssembly, setAssemblyStatus } from '../../../shared/api/assembly/assembly.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { desiredText, linesToFit } from '../../../shared/assembly/texts.ts';
import { dayOf, formatDate } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import { Checkbox, TextArea } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { DateField } from '../kit/DateField.tsx';
import { dated } from '../kit/dated.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { TimeField } from '../kit/TimeField.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import type { JobDialogProps } from './job-props.ts';
import { labels, statusTexts as texts } from './texts.ts';

export function PlanDialog({ job, onSaved, onClose }: JobDialogProps): ReactElement {
  const { id, planned_date, planned_from, planned_until } = job;
  const form = useForm({
    initial: { planned_date: (job.status === 'scheduled' && planned_date) || '', planned_from, planned_until },
    validate: (values) => ({ planned_date: !values.planned_date && texts.dateNeeded }),
    async submit(_, { edited }): Promise<void> {
      onSaved(await api(planAssembly, { ...edited(), id }));
      toast.success(texts.saved);
      onClose();
    },
  });
  const day = form.values.planned_date;
  const delivery = [job.isp, ...job.replacements]
    .flatMap(({ delivery_date }) => delivery_date ?? [])
    .sort()
    .at(-1);
  return (
    <FormDialog title={texts.planTitle} submitLabel={texts.plan} form={form} onClose={onClose}>
      <DateField
        label={texts.date}
        hint={`${labels.desired}: ${desiredText(job.assembly)}`}
        {...form.field('planned_date')}
      />
      <div className="assembly-hours">
        <TimeField label={texts.from} optional {...form.field('planned_from')} />
        <TimeField label={texts.until} optional {...form.field('planned_until')} />
      </div>
      {day && day < dayOf(new Date()) && <Notice tone="warning">{texts.inPast}</Notice>}
      {day && delivery && day < delivery && (
        <Notice tone="warning">{dated(texts.beforeDelivery(formatDate(delivery)))}</Notice>
      )}
    </FormDialog>
  );
}

export function MisfitDialog({ job, onSaved, onClose }: JobDialogProps): ReactElement {
  const lines = linesToFit(job.order_items);
  const form = useForm({
    draft: `assembly-misfit:${job.id}`,
    outlastsTab: true,
    initial: { line_ids: lines.length === 1 ? lines.map(({ id }) => id) : [], comment: '' },
    validate: ({ line_ids, comment }) => ({
      line_ids: line_ids.length === 0 && texts.whichNeeded,
      comment: !comment.trim() && texts.whatNeeded,
    }),
    async submit(values, options): Promise<void> {
      onSaved(await api(setAssemblyStatus, { id: job.id, status: 'measuring_error', ...values }, options));
      toast.success(texts.saved);
      onClose();
    },
  });
  const { value: chosen, onValue: choose, error } = form.field('line_ids');
  return (
    <FormDialog title={texts.report} submitLabel={texts.report} form={form} onClose={onClose}>
      <fieldset className="assembly-choices">
        <legend className="field-label">{texts.which}</legend>
        {lines.map(({ id, drawing, ...line }) => (
          <Checkbox
            key={id}
            label={`${lineName(line)}${drawing?.height ? `, ${drawing.width} × ${drawing.height} mm` : ''}`}
            checked={chosen.includes(id)}
            aria-invalid={!!error}
            onValue={(on) => choose(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
          />
        ))}
        {error && <p className="field-error">{error}</p>}
      </fieldset>
      <TextArea label={texts.what} hint={texts.whatHint} rows={3} maxLength={MAX_COMMENT} {...form.field('comment')} />
    </FormDialog>
  );
}
