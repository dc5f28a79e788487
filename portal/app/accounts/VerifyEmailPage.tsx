import { type ReactElement, useEffect } from 'react';
import { mayEnter } from '../../../shared/api/access.ts';
import { verifyEmail } from '../../../shared/api/accounts/session.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { session } from '../core/api.ts';
import type { PageProps } from '../core/page.ts';
import { navigate } from '../core/router.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { toast } from '../kit/toast.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { LinkFailure } from './LinkFailure.tsx';
import { texts } from './texts.ts';

export default function VerifyEmailPage({ params: { token = '' } }: PageProps): ReactElement {
  const link = useQuery(verifyEmail, { token });
  const email = link.data?.email;
  useEffect(() => {
    if (!email) return;
    session.refresh().then(({ user }) => {
      if (user?.email === email && mayEnter(user, 'ordering')) navigate('/email-gevalideerd', { replace: true });
    }, toast.error);
  }, [email]);

  const proceed = (
    <LinkButton variant="primary" wide href={email ? '/' : '/mijn-gegevens'}>
      {email ? texts.proceed : texts.toDetails}
    </LinkButton>
  );
  return (
    <AuthLayout title={texts.verifyTitle}>
      {email ? (
        <>
          <Notice tone="success">{texts.emailVerified}</Notice>
          {proceed}
        </>
      ) : (
        <LinkFailure query={link}>{proceed}</LinkFailure>
      )}
    </AuthLayout>
  );
}
