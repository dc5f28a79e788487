import { useContext } from 'react';
import type { Texts } from './texts.ts';
import type { LamelCartElement, LamelDetails } from './types.ts';
import { TextsContext } from './ui/texts.ts';

/** What a view knows of the element that it stands in. */
export interface Host {
  /** The origin of the cart changes that the view asks for. */
  element: HTMLElement;
  texts: Texts;
  /** False when the page cancelled the event. */
  emit<Name extends keyof LamelDetails>(name: Name, detail: LamelDetails[Name]): boolean;
  /** Emits `lamel-error`, and gives the message to show. */
  report(error: unknown): string;
  /** Another element on the page that shows this one's cart. */
  cartElement(): LamelCartElement | undefined;
}

export function useHost(): Host {
  return useContext(TextsContext) as Host;
}
