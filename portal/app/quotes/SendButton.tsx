import { Send } from 'lucide';
import { type ReactElement, useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { getQuoteSettings } from '../../../shared/api/quotes/quote-settings.ts';
import { sendQuote } from '../../../shared/api/quotes/quotes.ts';
import { isDecided, refusalOf } from '../../../shared/quotes/lifecycle.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { Facts } from '../kit/Facts.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { PdfPreview } from './PdfPreview.tsx';
import { sendTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

function SendDialog({ quote, onClose }: { quote: Quote; onClose(): void }): ReactElement {
  const { id, customer, fingerprint } = quote;
  const settings = useQuery(getQuoteSettings, {}).data;
  const form = useForm({
    initial: { message: '' },
    draft: `quote-mail:${id}`,
    async submit({ message }, options): Promise<void> {
      const sent = await api(sendQuote, { id, fingerprint, message }, options).catch((error: unknown) => {
        // Its fields are not in this dialog, so only its message helps here.
        throw error instanceof ApiError && error.status === 422 ? new ApiError(422, { message: error.message }) : error;
      });
      toast.success(sent.message);
      navigate('/mijn-offertes');
    },
  });
  const complete = (
    <LinkButton small href="/mijn-gegevens#offertes">
      {texts.toSettings}
    </LinkButton>
  );
  return (
    <FormDialog title={texts.send} size="large" submitLabel={texts.confirm} form={form} onClose={onClose}>
      {/* The keyboard of a tablet would cover what is to be checked. */}
      <div className="quote-step facts-wide" tabIndex={-1} data-autofocus>
        <Facts
          columns={2}
          facts={[
            [texts.to, `${customerName(customer)}\n${customer.email}`],
            [texts.total, <Money key="total" cents={quote.total_cents} />],
          ]}
        />
      </div>
      {settings && !(settings.kvk_number && settings.vat_number) && (
        <Notice tone="warning" action={complete}>
          {texts.incompleteSeller}
        </Notice>
      )}
      <PdfPreview quote={quote} />
      <TextArea
        label={texts.message}
        optional
        placeholder={settings?.intro}
        maxLength={MAX_COMMENT}
        {...form.field('message')}
      />
    </FormDialog>
  );
}

export function SendButton({ editor }: { editor: Editor }): ReactElement | null {
  const [checked, setChecked] = useState<Quote | null>(null);
  const { run, busy } = useAction(async () => setChecked(await editor.ready()));
  if (isDecided(editor.quote)) return null;
  return (
    <>
      <Button variant="primary" icon={Send} busy={busy} onClick={() => run()}>
        {refusalOf(editor.quote, 'resend') ? texts.send : texts.again}
      </Button>
      {checked && <SendDialog quote={checked} onClose={() => setChecked(null)} />}
    </>
  );
}
