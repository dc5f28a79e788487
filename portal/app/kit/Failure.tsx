import { useStore } from '@nanostores/react';
import { Compass, RotateCw } from 'lucide';
import { atom } from 'nanostores';
import { type ReactElement, type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { setTitle } from '../core/title.ts';
import { EmptyState } from './EmptyState.tsx';
import { frameTexts as texts } from './frame-texts.ts';
import { LinkButton } from './LinkButton.tsx';

interface FailureProps {
  error: unknown;
  retry(): void;
  /** It leaves the word to a failure of the page's main part. */
  minor?: boolean;
}

interface Shown {
  message: string;
  dialog?: Element | null;
  props: RefObject<FailureProps>;
}

/** Those in view. The first of a kind speaks for the rest. */
const $shown = atom<Shown[]>([]);

function Once({ message, ...given }: FailureProps & { message: string }): ReactElement {
  const place = useRef<HTMLParagraphElement>(null);
  const props = useRef(given);
  props.current = given;
  const [own] = useState<Shown>({ message, props });
  const shown = useStore($shown);
  useLayoutEffect(() => {
    own.dialog ??= place.current?.closest('dialog');
    $shown.set(props.current.minor ? [...$shown.get(), own] : [own, ...$shown.get()]);
    return () => $shown.set($shown.get().filter((other) => other !== own));
  }, [own]);
  const alike = shown.filter((other) => other.message === message && other.dialog === own.dialog);
  if (alike[0] !== own) {
    return (
      <p ref={place} className="muted small not-loaded">
        {texts.notLoaded}
      </p>
    );
  }
  const action = (
    <Button small icon={RotateCw} onClick={() => alike.map((one) => one.props.current.retry())}>
      {texts.retry}
    </Button>
  );
  // Working without a connection is no fault.
  const waits = given.error instanceof ApiError && given.error.body.waits;
  return (
    <Notice tone={waits ? 'info' : 'danger'} action={action}>
      {message}
    </Notice>
  );
}

/** A page or dialog tells one cause once, with one button that tries all its parts again. */
export function Failure(props: FailureProps): ReactElement {
  const message = messageOf(props.error);
  return <Once key={message} message={message} {...props} />;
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
