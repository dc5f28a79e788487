import { createContext, type RefObject, useContext, useLayoutEffect, useRef } from 'react';
import { createHolds, type Hold } from '../../../shared/stores/holds.ts';
import { texts } from './texts.ts';
import { toast } from './toast.tsx';

const pageHolds = createHolds();

/** A `Form` has its own; the rest are the page's. */
export const HoldsContext = createContext(pageHolds);

/** While `held`, the form or page around this control does not go on, and shows the element that has the returned ref. */
export function useHold<E extends HTMLElement>(kind: Hold['kind'], held: boolean): RefObject<E | null> {
  const holds = useContext(HoldsContext);
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    const show = (): void =>
      kind === 'field' ? ref.current?.focus() : ref.current?.scrollIntoView({ block: 'center' });
    if (!held) return;
    const release = holds.add({ kind, show });
    return () => {
      release();
      if (!holds.first(kind))
        for (const { id, text } of toast.$toasts.get()) if (text === texts.holds[kind]) toast.close(id);
    };
  }, [holds, kind, held]);
  return ref;
}

/** Whether something on the page holds its next step back. If so, it shows the user what. */
export function isPageHeld(kind?: Hold['kind']): boolean {
  const hold = pageHolds.first(kind);
  hold?.show();
  if (hold) toast.error(texts.holds[hold.kind]);
  return !!hold;
}
