import type { ReactElement } from 'react';
import { verifyTwoFactor } from '../../../shared/api/first-screen.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Form } from '../kit/Form.tsx';
import { useForm } from '../kit/useForm.ts';
import './login.css';
import { texts } from './texts.ts';

interface CodeFormProps {
  /** Offers a recovery code, and to remember the device. */
  atLogin?: boolean;
  remember?: boolean;
  onVerified(recoveryCodes: string[]): unknown;
}

export function CodeForm({ atLogin, remember = false, onVerified }: CodeFormProps): ReactElement {
  const form = useForm({
    initial: { code: '', using_recovery_code: false, remember_device: remember },
    async submit(values): Promise<void> {
      const { recoveryCodes } = await api(verifyTwoFactor, { ...values, client_time: new Date().toISOString() });
      await onVerified(recoveryCodes);
    },
  });
  const recovering = form.values.using_recovery_code;
  return (
    <Form form={form}>
      <TextField
        key={String(recovering)}
        className="login-code"
        label={recovering ? texts.recoveryCode : texts.code}
        hint={recovering ? texts.recoveryHint : texts.codeHint}
        inputMode={recovering ? 'text' : 'numeric'}
        autoComplete={recovering ? 'off' : 'one-time-code'}
        autoCapitalize="none"
        spellCheck={false}
        required
        autoFocus={atLogin}
        {...form.field('code')}
      />
      {atLogin && <Checkbox label={texts.rememberDevice} {...form.check('remember_device')} />}
      <Button type="submit" variant="primary" wide busy={form.busy}>
        {texts.verify}
      </Button>
      {atLogin && (
        <Button wide onClick={() => form.set({ code: '', using_recovery_code: !recovering })}>
          {recovering ? texts.useApp : texts.useRecoveryCode}
        </Button>
      )}
    </Form>
  );
}
