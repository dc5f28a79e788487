import { ExternalLink, PenLine } from 'lucide';
import { type ReactElement, useState } from 'react';
import { saveAssemblyOrder } from '../../../shared/api/assembly/assembly.ts';
import { type AssemblyForm, listAssemblyForms } from '../../../shared/api/assembly/assembly-forms.ts';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { toast } from '../kit/toast.tsx';
import { useAway } from '../kit/useAway.ts';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import type { JobDialogProps, JobProps } from './job-props.ts';
import { texts } from './texts.ts';

/** A form is a link to another site, so without a connection what it is for becomes a comment under its name. */
function NoteDialog({ job: { id }, card, onSaved, onClose }: JobDialogProps & { card: AssemblyForm }): ReactElement {
  const heading = `${card.title}\n`;
  const form = useForm({
    draft: `assembly-form:${id}:${card.title}`,
    outlastsTab: true,
    initial: { comment: '' },
    validate: ({ comment }) => ({ comment: !comment.trim() && REQUIRED }),
    async submit({ comment }, options): Promise<void> {
      onSaved(await api(saveAssemblyOrder, { id, comment: heading + comment }, options));
      toast.success(texts.saved);
      onClose();
    },
  });
  return (
    <FormDialog title={card.title} form={form} onClose={onClose}>
      {card.text && <p>{card.text}</p>}
      <TextArea
        label={texts.formText}
        hint={texts.formAwayHint}
        rows={5}
        maxLength={MAX_COMMENT - heading.length}
        {...form.field('comment')}
      />
    </FormDialog>
  );
}

export function FormCards(props: JobProps): ReactElement {
  const away = useAway();
  const [open, setOpen] = useState<AssemblyForm | null>(null);
  const card = (form: AssemblyForm): ReactElement => (
    <Card key={form.title + form.link} title={form.title} subtitle={form.text}>
      {away && !/^(tel|mailto):/.test(form.link) ? (
        <Button icon={PenLine} onClick={() => setOpen(form)}>
          {texts.formAway}
          <span className="sr-only">{form.title}</span>
        </Button>
      ) : (
        <LinkButton icon={ExternalLink} href={form.link} target="_blank" rel="noreferrer">
          {texts.openForm}
          <span className="sr-only">{form.title}</span>
        </LinkButton>
      )}
    </Card>
  );
  return (
    <>
      <Loaded query={useQuery(listAssemblyForms, {})} lines={3} inline>
        {(forms) => forms.map(card)}
      </Loaded>
      {open && <NoteDialog {...props} card={open} onClose={() => setOpen(null)} />}
    </>
  );
}
