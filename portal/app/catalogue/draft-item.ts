import { useRef } from 'react';
import { removeDraftItem } from '../../../shared/api/catalogue/admin.ts';
import { ApiError } from '../../../shared/api/client.ts';
import { mergeChanges } from '../../../shared/catalogue/changes/merge.ts';
import { api } from '../core/api.ts';
import { confirm } from '../kit/confirm.tsx';
import { toast } from '../kit/toast.tsx';
import { type Autosaved, useAutosave } from '../kit/useAutosave.ts';
import { isOvertaken } from './reloading.ts';
import { texts } from './texts.ts';

export interface DraftItem<T> extends Autosaved<{ content: T }> {
  /** How often it has taken in someone else's change. Undoing past one would undo theirs. */
  joins: number;
  /** Saves what is pending, and gives the revision that the server then holds. */
  settle(): Promise<string>;
}

/** Colleagues who keep coming first. */
const MAX_JOINS = 3;

/** The item as someone else has just made it, from the refusal of a save. */
function currentIn<T>(error: unknown): { content: T; revision: string } | undefined {
  return error instanceof ApiError && error.status === 409 ? (error.body.current as never) : undefined;
}

/**
 * An item that saves itself to the draft, each time over the revision that was last seen. What a colleague, or a planned
 * version, changed meanwhile is taken in; only a change to the very same thing is a conflict.
 */
export function useDraftItem<T>(
  item: string,
  loaded: { content: T; revision: string },
  save: (content: T, revision: string) => Promise<{ revision: string }>,
): DraftItem<T> {
  const saved = useRef(loaded);
  const joins = useRef(0);
  const seen = (): string => saved.current.revision;

  /** Shows `joined` in place of `sent`, with what has been typed since. False when that clashes with it. */
  function takeIn(sent: T, joined: T): boolean {
    const { result, clash } = mergeChanges([sent, autosave.$values.get().content, joined]);
    joins.current++;
    autosave.change({ content: result });
    return !clash;
  }
  async function saveJoined(content: T): Promise<void> {
    let next = { content, revision: seen() };
    for (let turn = 0; ; turn++) {
      try {
        const { revision } = await save(next.content, next.revision);
        // What was typed over their change meanwhile is then refused in its turn.
        if (turn > 0 && !takeIn(content, next.content)) return;
        saved.current = { content: next.content, revision };
        if (turn > 0) toast.success(texts.joined);
        return;
      } catch (error) {
        const current = turn < MAX_JOINS ? currentIn<T>(error) : undefined;
        if (!current) throw error;
        const { result, clash } = mergeChanges([saved.current.content, content, current.content]);
        next = { content: result, revision: current.revision };
        if (!clash) continue;
        // The edit that is offered back after a reload then undoes nothing else of theirs.
        takeIn(content, result);
        throw error;
      }
    }
  }
  const autosave: Autosaved<{ content: T }> = useAutosave(`catalogue:${item}`, {
    initial: { content: loaded.content },
    version: () => Number.parseInt(seen().slice(0, 12), 16),
    async save({ content }): Promise<void> {
      if (content && content !== saved.current.content) await saveJoined(content);
    },
  });
  return { ...autosave, joins: joins.current, settle: () => autosave.enqueue(async () => seen()) };
}

export function confirmRemoval(title: string): Promise<boolean> {
  const { removeText: text, remove: yes, cancel: no } = texts;
  return confirm({ title: `${texts.removeNamed(title)}?`, text, yes, no, danger: true });
}

/** Resolves to whether the user went through with it. `reload` shows what a colleague has changed meanwhile. */
export async function askToRemove(item: string, title: string, revision: string, reload: () => void): Promise<boolean> {
  if (!(await confirmRemoval(title))) return false;
  await api(removeDraftItem, { item, revision }).catch((error: unknown) => {
    if (isOvertaken(error)) reload();
    throw error;
  });
  return true;
}
