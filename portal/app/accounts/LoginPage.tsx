import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { session } from '../core/api.ts';
import { pageAfterLogin } from '../core/guard.ts';
import { $route, navigate } from '../core/router.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { LoginForm } from './LoginForm.tsx';
import { texts } from './texts.ts';

export default function LoginPage(): ReactElement {
  const user = useStore(session.$session)?.user;
  useEffect(() => {
    if (user) navigate(pageAfterLogin($route.get().query, user), { replace: true });
  }, [user]);
  return (
    <AuthLayout title={texts.logIn} text={texts.welcome}>
      <LoginForm />
    </AuthLayout>
  );
}
