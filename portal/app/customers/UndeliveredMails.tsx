import { type ReactElement, useState } from 'react';
import {
  hideUndeliveredMail,
  listUndeliveredMails,
  resendMail,
  type UndeliveredMail,
} from '../../../shared/api/customers/undelivered.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { customerTexts, mailTexts as texts } from './texts.ts';

interface AddressDialogProps {
  mail: UndeliveredMail;
  send(to: string): Promise<void>;
  onClose(): void;
}

function AddressDialog({ mail, send, onClose }: AddressDialogProps): ReactElement {
  const form = useForm({ initial: { to: mail.to }, submit: ({ to }) => send(to).then(onClose) });
  return (
    <FormDialog title={texts.correct} size="small" submitLabel={texts.send} form={form} onClose={onClose}>
      <TextField
        label={customerTexts.email}
        type="email"
        hint={texts.correctHint}
        autoComplete="off"
        {...form.field('to')}
      />
    </FormDialog>
  );
}

interface UndeliveredMailsProps {
  /** The record's page. */
  path: string;
  /** The customer's address may have changed. */
  onChanged(): unknown;
  /** For a mail that cannot go elsewhere as it is. */
  onCorrect?(): void;
}

/** A notice for each mail about this record that failed for good. */
export function UndeliveredMails({ path, onChanged, onCorrect }: UndeliveredMailsProps): ReactElement {
  const { data = [], reload } = useQuery(listUndeliveredMails, { page_path: path });
  const [correcting, setCorrecting] = useState<UndeliveredMail | null>(null);
  async function send(id: number, to?: string): Promise<void> {
    await api(resendMail, { id, to }).finally(reload);
    toast.success(texts.queued);
    await onChanged();
  }
  const retry = useAction((id: number) => send(id));
  const hide = useAction((id: number) => api(hideUndeliveredMail, { id }).finally(reload));
  return (
    <>
      {data.map((mail) => (
        <Notice key={mail.id} tone="danger">
          <div className="stack">
            <div>
              <p>{texts.undelivered(mail.subject, mail.to)}</p>
              <p className="small">{texts.cause(mail.error)}</p>
            </div>
            <div className="row">
              {(mail.readdressable || onCorrect) && (
                <Button small onClick={() => (mail.readdressable ? setCorrecting(mail) : onCorrect?.())}>
                  {texts.correct}
                </Button>
              )}
              <Button small busy={retry.busy} onClick={() => retry.run(mail.id)}>
                {texts.retry}
              </Button>
              <Button small variant="ghost" onClick={() => hide.run(mail.id)}>
                {texts.hide}
              </Button>
            </div>
          </div>
        </Notice>
      ))}
      {correcting && (
        <AddressDialog mail={correcting} send={(to) => send(correcting.id, to)} onClose={() => setCorrecting(null)} />
      )}
    </>
  );
}
