import type { ReactElement } from 'react';
import { logIn } from '../../../shared/api/session.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { Form } from '../kit/Form.tsx';
import { useForm } from '../kit/useForm.ts';
import { api, session } from '../shell/api.ts';
import { texts } from './texts.ts';

/** Serves the login page and, with a fixed `email`, the dialog of an expired login. Both go on once the session is refreshed. */
export function LoginForm({ email }: { email?: string }): ReactElement {
  const form = useForm({
    initial: { email: email ?? '', password: '', remember_me: false },
    async submit(values): Promise<void> {
      await api(logIn, values);
      await session.refresh();
    },
  });
  return (
    <Form form={form}>
      <TextField
        label={texts.email}
        type="email"
        autoComplete="username"
        required
        readOnly={!!email}
        autoFocus={!email}
        {...form.field('email')}
      />
      <TextField
        label={texts.password}
        type="password"
        autoComplete="current-password"
        required
        data-autofocus
        {...form.field('password')}
      />
      <Checkbox label={texts.rememberMe} {...form.check('remember_me')} />
      <Button type="submit" variant="primary" wide busy={form.busy}>
        {texts.logIn}
      </Button>
    </Form>
  );
}
