import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { useStore } from '../use-store.ts';

const TARGETS = [
  '.open :checked',
  '.open .option input:enabled',
  '.open input',
  '.add:enabled',
  '.price',
  '.card',
  '.btn',
];
/** Its first step: a short route ends with all its answers in view, unless the visitor is among the other options. */
const SHORT_ROUTE = 'ol:has(+.more>[aria-expanded=false])>*';

/** Moves the focus to each new step, but never takes it from the page around the element. */
export function useStepFocus(root: RefObject<HTMLElement | null>, store: ConfiguratorStore, atOnce = false): void {
  const { status, active, round, editing } = useStore(store.$state);
  const priced = useStore(store.$price).status === 'ready';
  const used = useRef(atOnce);
  const begun = useRef(false);

  useEffect(() => {
    const note = (event: Event): void => {
      used.current = !!root.current && event.composedPath().includes(root.current);
    };
    const types = ['pointerdown', 'keydown', 'click'];
    const listening = new AbortController();
    // A key in one of our fields never reaches the document.
    for (const at of [document, root.current])
      for (const type of types) at?.addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [root]);

  useEffect(
    () =>
      store.$state.listen((now, before) => {
        // Removing the focused field halfway through a render makes the browser lay out the half-made page.
        if (now.active?.code !== before?.active?.code) root.current?.querySelector<HTMLElement>('.open :focus')?.blur();
      }),
    [root, store],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs for each new step, and for the price that frees the add button
  useLayoutEffect(() => {
    const within = root.current;
    if (!used.current || !within || within.querySelector('dialog') || within.querySelector('.open:focus-within'))
      return;
    const target = TARGETS.map((selector) => within.querySelector<HTMLElement>(selector)).find(Boolean);
    target?.focus({ preventScroll: true });
    if (target instanceof HTMLInputElement) target.select();
    // In one column there is little room, so each next step comes to stand right under the drawing.
    const beside = within.querySelector('.aside')?.clientHeight;
    const block = begun.current && !beside ? 'start' : 'nearest';
    within
      .querySelector(active || (editing && !beside) ? '.open' : beside ? '.drawing' : SHORT_ROUTE)
      ?.scrollIntoView({ block });
    // The option that the button confirms must be in view, even if the step's title then is not.
    (target?.closest('.option') ?? target)?.scrollIntoView({ block: 'nearest' });
    begun.current = status === 'ready';
  }, [status, active, round, !active && priced]);
}
