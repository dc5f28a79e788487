import type { ReactElement } from 'react';
import { useLoaded } from '../core/useLoaded.ts';
import { type QuoteSlot, quoteSlots } from './slots.ts';
import type { Editor } from './useEditor.ts';

function Slot({ slot, editor }: { slot: QuoteSlot; editor: Editor }): ReactElement | null {
  const Component = useLoaded(slot.load);
  return Component && <Component editor={editor} />;
}

/** Fetches every slot with the page: by the last step the connection may be gone. A failure shows when the slot does. */
export function preloadSlots(): void {
  for (const slot of quoteSlots) slot.load().catch(() => {});
}

export function SlotContent({ place, editor }: { place: QuoteSlot['place']; editor: Editor }): ReactElement[] {
  return quoteSlots
    .filter((slot) => slot.place === place)
    .map((slot) => <Slot key={quoteSlots.indexOf(slot)} slot={slot} editor={editor} />);
}
