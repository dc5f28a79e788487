import { type ReactElement, useState } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Field, splitField, type TextFieldProps } from '../../../widget/ui/Field.tsx';
import type { Bindings } from '../kit/useForm.ts';
import './login.css';
import { texts } from './texts.ts';

export function PasswordField({ onValue, ...props }: Omit<TextFieldProps, 'unit'>): ReactElement {
  const [shown, setShown] = useState(false);
  const [field, rest] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="password-field">
          <input
            className="input"
            type={shown ? 'text' : 'password'}
            autoComplete="current-password"
            autoCapitalize="none"
            spellCheck={false}
            required
            onChange={(event) => onValue?.(event.currentTarget.value)}
            {...control}
            {...rest}
          />
          <Button variant="ghost" small aria-controls={control.id} onClick={() => setShown(!shown)}>
            {shown ? texts.hide : texts.show}
          </Button>
        </div>
      )}
    </Field>
  );
}

interface NewPasswordProps {
  field: Bindings<{ password: string; password_confirmation: string }>['field'];
  autoFocus?: boolean;
}

export function NewPasswordFields({ field, autoFocus }: NewPasswordProps): ReactElement {
  return (
    <>
      <PasswordField
        label={texts.newPassword}
        hint={texts.passwordHint}
        autoComplete="new-password"
        autoFocus={autoFocus}
        {...field('password')}
      />
      <PasswordField label={texts.repeatPassword} autoComplete="new-password" {...field('password_confirmation')} />
    </>
  );
}
