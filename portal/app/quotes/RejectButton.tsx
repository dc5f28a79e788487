import { Ban } from 'lucide';
import { type ReactElement, useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { rejectQuote } from '../../../shared/api/quotes/quotes.ts';
import { refusalOf } from '../../../shared/quotes/lifecycle.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { sendTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

function RejectDialog({ editor, onClose }: { editor: Editor; onClose(): void }): ReactElement {
  const form = useForm({
    initial: { reason: '' },
    async submit({ reason }): Promise<void> {
      const { message } = await editor.form
        .enqueue(() => api(rejectQuote, { id: editor.quote.id, reason }))
        .catch((error: unknown) => {
          const explained = error instanceof ApiError && error.status < 500;
          throw explained ? error : new ApiError(500, { message: texts.rejectFailed });
        });
      toast.success(message);
      navigate('/mijn-offertes');
    },
  });
  return (
    <FormDialog title={texts.reject} submitLabel={texts.reject} danger form={form} onClose={onClose}>
      <p>{texts.rejectText}</p>
      <TextArea label={texts.reason} optional maxLength={500} {...form.field('reason')} />
    </FormDialog>
  );
}

export function RejectButton({ editor }: { editor: Editor }): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (refusalOf(editor.quote, 'reject')) return null;
  return (
    <>
      <Button variant="ghost" icon={Ban} onClick={() => setOpen(true)}>
        {texts.reject}
      </Button>
      {open && <RejectDialog editor={editor} onClose={() => setOpen(false)} />}
    </>
  );
}
