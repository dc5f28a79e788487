import { type ReactElement, useState } from 'react';
import { ApiError } from '../../../../shared/api/client.ts';
import { MAX_SIGNER_NAME } from '../../../../shared/api/closing/closing.ts';
import * as calls from '../../../../shared/api/closing/customer-quote.ts';
import { BLANK_SIGNATURE } from '../../../../shared/api/signature.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextArea, TextField } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { Form, FormDialog } from '../../kit/Form.tsx';
import { SignaturePad } from '../../kit/signature/SignaturePad.tsx';
import { useForm } from '../../kit/useForm.ts';
import type { Query } from '../../kit/useQuery.ts';
import { customerTexts as texts } from '../texts.ts';

interface DecisionProps {
  quote: calls.CustomerQuote;
  token: string;
  query: Query<calls.CustomerQuote>;
}

export function Decision({ quote, token, query }: DecisionProps): ReactElement {
  const [declining, setDeclining] = useState(false);

  /** A quote that changed or expired while the page was open is read again, which says so. */
  async function decide(answer: Promise<calls.CustomerQuote>): Promise<void> {
    try {
      query.set(await answer);
    } catch (error) {
      if (error instanceof ApiError && [409, 410].includes(error.status)) query.reload();
      throw error;
    }
  }
  const accept = useForm({
    initial: { name: quote.customer_name, signature: '' },
    validate: ({ name, signature }) => ({
      name: !name.trim() && calls.NAME_REQUIRED,
      signature: !signature && BLANK_SIGNATURE,
    }),
    submit: (values) => decide(api(calls.acceptAtHome, { token, ...values })),
  });
  const decline = useForm({
    initial: { reason: '' },
    submit: (values) => decide(api(calls.declineAtHome, { token, ...values })),
  });

  return (
    <Card
      title={texts.signing}
      subtitle={`${texts.title(quote.number)} · ${formatEuro(quote.totals.total_cents)} ${texts.including}`}
    >
      <Form form={accept}>
        <p>{quote.agreement}</p>
        {quote.withdrawal && <Notice>{quote.withdrawal}</Notice>}
        {quote.withdrawal_right && <Notice>{quote.withdrawal_right.notice}</Notice>}
        <TextField label={texts.name} autoComplete="name" maxLength={MAX_SIGNER_NAME} {...accept.field('name')} />
        <SignaturePad label={texts.signature} signer={accept.values.name} {...accept.field('signature')} />
        <Button type="submit" variant="primary" wide busy={accept.busy}>
          {texts.accept}
        </Button>
        <Button variant="ghost" wide onClick={() => setDeclining(true)}>
          {texts.decline}
        </Button>
      </Form>
      {declining && (
        <FormDialog
          title={texts.decline}
          submitLabel={texts.decline}
          danger
          form={decline}
          onClose={() => setDeclining(false)}
        >
          <TextArea
            label={texts.reason}
            hint={texts.reasonHint}
            maxLength={calls.MAX_REASON}
            {...decline.field('reason')}
          />
        </FormDialog>
      )}
    </Card>
  );
}
