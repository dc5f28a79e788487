import { type ReactElement, useState } from 'react';
import { resetPassword } from '../../../shared/api/accounts/session.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { Form } from '../kit/Form.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useForm } from '../kit/useForm.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { MailboxLink } from './demo/MailboxLink.tsx';
import { texts } from './texts.ts';

export default function ForgotPasswordPage(): ReactElement {
  const [answer, setAnswer] = useState('');
  const form = useForm({
    initial: { email: '' },
    async submit(values): Promise<void> {
      setAnswer('');
      setAnswer((await api(resetPassword, values)).message);
    },
  });
  return (
    <AuthLayout title={texts.forgotTitle} text={texts.forgotText}>
      <Form form={form}>
        {answer && (
          <Notice tone="success">
            {answer} <MailboxLink />
          </Notice>
        )}
        <TextField
          label={texts.email}
          type="email"
          autoComplete="username"
          required
          autoFocus
          {...form.field('email')}
        />
        <Button type="submit" variant="primary" wide busy={form.busy}>
          {texts.sendMail}
        </Button>
        <LinkButton variant="ghost" wide href="/login">
          {texts.toLogin}
        </LinkButton>
      </Form>
    </AuthLayout>
  );
}
