import { type ReactElement, useEffect, useState } from 'react';
import { checkResetLink, logIn, resetPassword } from '../../../shared/api/accounts/session.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import type { PageProps } from '../core/page.ts';
import { $route } from '../core/router.ts';
import { Form } from '../kit/Form.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { LinkFailure } from './LinkFailure.tsx';
import { NewPasswordFields } from './PasswordField.tsx';
import { texts } from './texts.ts';

const READING_MS = 2000;

/** Serves a reset link and an invitation. */
export default function NewPasswordPage({ params: { token = '' } }: PageProps): ReactElement {
  const invited = $route.get().path.startsWith('/uitnodiging/');
  const link = useQuery(checkResetLink, { token });
  return (
    <AuthLayout
      title={invited ? texts.inviteTitle : texts.resetTitle}
      text={invited && link.data ? texts.inviteText(link.data.first_name) : undefined}
    >
      {link.data ? (
        <PasswordForm token={token} email={link.data.email} invited={invited} />
      ) : (
        <LinkFailure query={link}>
          <LinkButton variant="primary" wide href="/password-reset">
            {texts.newLink}
          </LinkButton>
          {/* People return to the portal through the mail that invited them. */}
          <LinkButton wide href="/login">
            {texts.havePassword}
          </LinkButton>
        </LinkFailure>
      )}
    </AuthLayout>
  );
}

function PasswordForm({ token, email, invited }: { token: string; email: string; invited: boolean }): ReactElement {
  const [answer, setAnswer] = useState('');
  const form = useForm({
    initial: { password: '', password_confirmation: '' },
    async submit(values): Promise<void> {
      const { message } = await api(resetPassword, { ...values, token, email });
      // Where this login fails or needs a second step, the login page takes over.
      const login = invited ? await api(logIn, { email, password: values.password }).catch(() => null) : null;
      setAnswer(message);
      if (login?.user) location.replace('/');
    },
  });
  useEffect(() => {
    if (!answer) return;
    // A full load, since the reset has ended the login that this page may know of.
    const timer = setTimeout(() => location.replace('/login'), READING_MS);
    return () => clearTimeout(timer);
  }, [answer]);

  if (answer) return <Notice tone="success">{answer}</Notice>;
  return (
    <Form form={form}>
      <TextField label={texts.email} type="email" autoComplete="username" readOnly value={email} />
      <NewPasswordFields field={form.field} autoFocus />
      <Button type="submit" variant="primary" wide busy={form.busy}>
        {invited ? texts.inviteTitle : texts.savePassword}
      </Button>
    </Form>
  );
}
