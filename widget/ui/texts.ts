import { createContext, useContext } from 'react';

export const UI_TEXTS = { close: 'Sluiten', yes: 'Ja', no: 'Nee', loading: 'Laden...', optional: '(optioneel)' };

/** An element provides its host here, with the texts that its page replaced. */
export const TextsContext = createContext({ texts: UI_TEXTS });

export function useTexts(): typeof UI_TEXTS {
  return useContext(TextsContext).texts;
}
