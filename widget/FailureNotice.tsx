import type { ReactElement } from 'react';
import type { Failure } from '../shared/stores/failure.ts';
import { useHost } from './host.ts';
import { Button } from './ui/Button.tsx';
import { Notice } from './ui/Notice.tsx';

export function FailureNotice({ failure, onRetry }: { failure: Failure; onRetry: () => void }): ReactElement {
  const { texts } = useHost();
  const retry = (
    <Button small onClick={onRetry}>
      {texts.retry}
    </Button>
  );
  return (
    <Notice tone="warning" action={retry}>
      {failure.message}
    </Notice>
  );
}
