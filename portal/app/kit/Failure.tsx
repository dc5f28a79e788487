import { Compass, RotateCw } from 'lucide';
import { type ReactElement, useEffect } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { setTitle } from '../core/title.ts';
import { EmptyState } from './EmptyState.tsx';
import { frameTexts as texts } from './frame-texts.ts';
import { LinkButton } from './LinkButton.tsx';

export function Failure({ error, retry }: { error: unknown; retry: () => void }): ReactElement {
  const action = (
    <Button small icon={RotateCw} onClick={() => retry()}>
      {texts.retry}
    </Button>
  );
  // Working without a connection is no fault.
  const waits = error instanceof ApiError && error.body.waits;
  return (
    <Notice tone={waits ? 'info' : 'danger'} action={action}>
      {messageOf(error)}
    </Notice>
  );
}

export function NotFound(): ReactElement {
  useEffect(() => setTitle(texts.notFound), []);
  return (
    <EmptyState page icon={Compass} title={texts.notFound} text={texts.notFoundText}>
      <LinkButton variant="primary" href="/">
        {texts.home}
      </LinkButton>
    </EmptyState>
  );
}
