import { type ReactElement, useState } from 'react';
import { solveMisfit } from '../../../shared/api/assembly/assembly.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { dated } from '../kit/dated.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import type { JobDialogProps, JobProps } from './job-props.ts';
import { misfitTexts as texts } from './texts.ts';

function SolvedDialog({ job, misfit_id, onSaved, onClose }: JobDialogProps & { misfit_id: number }): ReactElement {
  const form = useForm({
    initial: { comment: '' },
    async submit({ comment }): Promise<void> {
      onSaved(await api(solveMisfit, { id: job.id, misfit_id, comment }));
      toast.success(texts.title);
      onClose();
    },
  });
  return (
    <FormDialog title={texts.title} form={form} onClose={onClose}>
      <TextArea label={texts.how} hint={texts.howHint} maxLength={MAX_COMMENT} {...form.field('comment')} />
    </FormDialog>
  );
}

/** Each open measuring error, with its product and the words that it was reported in. */
export function MisfitNotices(props: JobProps): ReactElement {
  const { misfits, order_items } = props.job;
  const [solving, setSolving] = useState<number | null>(null);
  return (
    <>
      {misfits.map(({ id, line_id, author, text, created_at }) => {
        const names = order_items.filter((line) => line.id === line_id).map(lineName);
        const solve = (
          <Button small onClick={() => setSolving(id)}>
            {texts.solved}
            <span className="sr-only"> {names}</span>
          </Button>
        );
        return (
          <Notice key={id} tone="warning" action={solve}>
            {texts.reported(names)}
            {text && <p className="pre-line">{text}</p>}
            <p className="small">{dated(`${author} · ${formatDateTime(created_at)}`)}</p>
          </Notice>
        );
      })}
      {solving && <SolvedDialog {...props} misfit_id={solving} onClose={() => setSolving(null)} />}
    </>
  );
}
