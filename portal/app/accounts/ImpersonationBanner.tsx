import type { ReactElement } from 'react';
import { fullName } from '../../../shared/text/names.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { useUser } from '../core/user.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { texts } from './texts.ts';

export default function ImpersonationBanner(): ReactElement {
  const { first_name, last_name, company } = useUser();
  const stop = (
    <LinkButton small href="/impersonate/leave">
      {texts.stopActing}
    </LinkButton>
  );
  return (
    <Notice tone="warning" action={stop}>
      {texts.actingAs(fullName({ first_name, last_name }), company?.name)}
    </Notice>
  );
}
