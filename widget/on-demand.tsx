import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { TIMEOUT_MS } from '../shared/api/client.ts';
import { Failure } from '../shared/stores/failure.ts';
import { FailureNotice } from './FailureNotice.tsx';
import { useHost } from './host.ts';
import { addStyles } from './styles.ts';
import { Dialog } from './ui/Dialog.tsx';
import { Spinner } from './ui/Spinner.tsx';

/** A load that takes less than this shows nothing in between. */
const PATIENCE_MS = 200;

interface Chunk<Props> {
  default: ComponentType<Props>;
  /** Its own rules, from an `?inline` import. */
  css?: string;
}

/**
 * A view that is fetched when it is first shown: `onDemand(() => import('./View.tsx'))`. One with `onClose` is taken for
 * a dialog, and waits or fails in a dialog with its `title`.
 */
export function onDemand<Props extends object>(load: () => Promise<Chunk<Props>>): ComponentType<Props> {
  let View: ComponentType<Props> | undefined;
  return (props): ReactElement | null => {
    const { texts, report } = useHost();
    const [state, setState] = useState<'slow' | 'loaded' | Failure>();
    const failure = state instanceof Failure && state;
    // biome-ignore lint/correctness/useExhaustiveDependencies: it runs at first, and for each retry
    useEffect(() => {
      if (View || failure) return;
      const stop = (): void => timers.forEach(clearTimeout);
      const fail = (): void => {
        stop();
        const failed = new Failure('network', texts.notLoaded);
        report(failed);
        setState(failed);
      };
      const timers = [setTimeout(setState, PATIENCE_MS, 'slow'), setTimeout(fail, TIMEOUT_MS)];
      load().then((chunk) => {
        stop();
        if (!View) addStyles(chunk.css);
        View = chunk.default;
        setState('loaded');
      }, fail);
      return stop;
    }, [failure]);

    if (View) return <View {...props} />;
    if (!state) return null;
    const { title, onClose } = props as { title?: string; onClose?(): void };
    const waiting = failure ? <FailureNotice failure={failure} onRetry={() => setState('slow')} /> : <Spinner />;
    return onClose ? (
      <Dialog title={title} size="small" onClose={onClose}>
        {waiting}
      </Dialog>
    ) : (
      waiting
    );
  };
}
