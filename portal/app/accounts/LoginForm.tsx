import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { logIn } from '../../../shared/api/first-screen.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { api, session } from '../core/api.ts';
import { Form } from '../kit/Form.tsx';
import { useForm } from '../kit/useForm.ts';
import { CodeForm } from './CodeForm.tsx';
import { DemoAccounts } from './demo/DemoAccounts.tsx';
import { PasswordField } from './PasswordField.tsx';
import { TwoFactorSetup } from './TwoFactorSetup.tsx';
import { texts } from './texts.ts';

interface LoginFormProps {
  /** The user who must log in again. */
  email?: string;
  /** For confirming a login that has not expired. */
  onConfirmed?(): void;
}

/** The password and, where needed, 2FA. The login page and an expired login go on once the session is refreshed. */
export function LoginForm({ email, onConfirmed }: LoginFormProps): ReactElement {
  const current = useStore(session.$session);
  const [step, setStep] = useState<'password' | 'code' | 'setup'>('password');
  // A Beheerder who acted as this user logs in as themselves.
  const fixed = current?.impersonating ? undefined : email;

  async function finish(): Promise<void> {
    await session.refresh();
    onConfirmed?.();
  }
  const form = useForm({
    initial: { email: fixed ?? '', password: '', remember_me: false },
    async submit({ remember_me, ...credentials }): Promise<void> {
      const answer = await api(logIn, onConfirmed ? credentials : { ...credentials, remember_me });
      if (answer.user) await finish();
      else setStep(answer.requires_two_factor ? 'code' : 'setup');
    },
  });

  if (step !== 'password') {
    const back = (
      <Button variant="ghost" wide onClick={() => setStep('password')}>
        {texts.back}
      </Button>
    );
    if (step === 'setup') return <TwoFactorSetup intro={texts.mustSetUp} back={back} onDone={finish} />;
    return (
      <>
        <CodeForm atLogin onVerified={finish} />
        {back}
      </>
    );
  }
  return (
    <Form form={form}>
      <TextField
        label={texts.email}
        type="email"
        autoComplete="username"
        required
        readOnly={!!fixed}
        autoFocus={!fixed}
        {...form.field('email')}
      />
      <PasswordField label={texts.password} data-autofocus={fixed && true} {...form.field('password')} />
      <div className="row row-between">
        {!onConfirmed && <Checkbox label={texts.rememberMe} {...form.check('remember_me')} />}
        {/* From a dialog it opens a new tab, so that the work behind the dialog stays. */}
        <a className="small" href="/password-reset" target={email && '_blank'}>
          {texts.forgot}
        </a>
      </div>
      <Button type="submit" variant="primary" wide busy={form.busy}>
        {texts.logIn}
      </Button>
      {current?.demo && !email && <DemoAccounts onPick={form.set} />}
    </Form>
  );
}
