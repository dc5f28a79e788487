import { type RefObject, useLayoutEffect } from 'react';
import { type KeyBindingMap, tinykeys } from 'tinykeys';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { useHost } from '../host.ts';

export function useKeys(root: RefObject<HTMLElement | null>, store: ConfiguratorStore, onHelp: () => void): void {
  const { element } = useHost();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `onHelp` only sets state
  useLayoutEffect(() => {
    const within = root.current;
    if (!within) return;
    /** Leaves a key alone in a slot, in a dialog of ours, and in the fields that match `typing`. */
    const key =
      (action: (event: KeyboardEvent) => void, typing = '') =>
      (event: KeyboardEvent): void => {
        const target = event.target as HTMLElement;
        if (!within.contains(target) || within.contains(target.closest('dialog'))) return;
        if (typing && target.matches(typing)) return;
        event.preventDefault();
        action(event);
      };
    const field = 'input:not([type=radio])';
    const pick = (event: KeyboardEvent): void => {
      const option = within.querySelectorAll<HTMLElement>('.open .option input:enabled')[Number(event.key) - 1];
      option?.focus();
      option?.click();
    };
    // Which characters take Shift depends on the keyboard: a Belgian one needs it for its digits.
    const typed = (character: string, handler: ReturnType<typeof key>): KeyBindingMap => ({
      [character]: handler,
      [`Shift+${character}`]: handler,
    });
    return tinykeys(within, {
      ...typed('?', key(onHelp, `${field}:not([inputmode])`)),
      ...typed(
        '/',
        key(() => within.querySelector<HTMLElement>('.open [type=search]')?.focus(), field),
      ),
      ...typed('([1-9])', key(pick, field)),
      'Alt+ArrowUp': key(store.back),
      'Alt+ArrowDown': key(() => store.open()),
      '$mod+Enter': key(() => store.submit(element)),
    });
  }, [root, store, element]);
}
