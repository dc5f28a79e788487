import { useRef } from 'react';
import { removeDraftItem } from '../../../shared/api/catalogue/admin.ts';
import { api } from '../core/api.ts';
import { confirm } from '../kit/confirm.tsx';
import { type Autosaved, useAutosave } from '../kit/useAutosave.ts';
import { texts } from './texts.ts';

export interface DraftItem<T> extends Autosaved<{ content: T }> {
  /** Saves what is pending, and gives the revision that the server then holds. */
  settle(): Promise<string>;
}

/** A product or grid that saves itself to the draft, each time over the revision that was last seen. */
export function useDraftItem<T>(
  item: string,
  loaded: { content: T; revision: string },
  save: (content: T, revision: string) => Promise<{ revision: string }>,
): DraftItem<T> {
  const revision = useRef(loaded.revision);
  const seen = (): string => revision.current;
  const autosave = useAutosave(`catalogue:${item}`, {
    initial: { content: loaded.content },
    version: () => Number.parseInt(seen().slice(0, 12), 16),
    async save({ content }): Promise<void> {
      if (content) revision.current = (await save(content, seen())).revision;
    },
  });
  return { ...autosave, settle: () => autosave.enqueue(async () => seen()) };
}

export function confirmRemoval(title: string): Promise<boolean> {
  const { removeText: text, remove: yes, cancel: no } = texts;
  return confirm({ title: `${texts.removeNamed(title)}?`, text, yes, no, danger: true });
}

/** Resolves to whether the user went through with it. */
export async function askToRemove(item: string, title: string, revision: string): Promise<boolean> {
  return (await confirmRemoval(title)) && !!(await api(removeDraftItem, { item, revision }));
}
