import { createContext, useContext } from 'react';
import { TEXTS, type Texts } from './texts.ts';
import type { LamelDetails } from './types.ts';

/** What a view knows of the element that it stands in. */
export interface Host {
  /** The origin of the cart changes that the view asks for. */
  element?: HTMLElement;
  texts: Texts;
  /** False when the page cancelled the event. */
  emit<Name extends keyof LamelDetails>(name: Name, detail: LamelDetails[Name]): boolean;
  /** Emits `lamel-error`, and gives the message to show. */
  report(error: unknown): string;
}

export const HostContext = createContext<Host>({ texts: TEXTS, emit: () => true, report: String });

export function useHost(): Host {
  return useContext(HostContext);
}
