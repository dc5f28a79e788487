import { useStore } from '@nanostores/react';
import { createContext, useContext, useRef, useState } from 'react';
import type { Fault, Path } from '../../../../shared/catalogue/fault.ts';
import { type Term, termsOf } from '../../../../shared/catalogue/forms/terms.ts';
import { withValue } from '../../../../shared/catalogue/rename.ts';
import type { Place, Written } from '../../../../shared/engine/link/scope.ts';
import { $route, setQuery } from '../../core/router.ts';
import type { DraftItem } from '../draft-item.ts';

/** What the forms of a product, a list or the charges read and change. Values are addressed by their path. */
export interface Editing {
  document: object;
  /** The steps, lists and tables that its expressions may name: to read from, never to save. */
  written: Written;
  /** Where those are not simply the steps, as in a charge. */
  terms?: Term[];
  place?: Place;
  faults: Fault[];
  /** The tab and the items that are folded out. */
  opened: Path;
  open(path: Path): void;
  /** Undefined removes the key. */
  set(path: Path, value: unknown): void;
  /** Fetches the catalogue's grids, lists, tables and parts again, after a dialog changed one. */
  reloadBook(): Promise<void>;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('A catalogue form stands outside an editor');
  return editing;
}

/** What an expression may name here. `before` is the index of the step that it belongs to. */
export function useTerms(before?: number): Term[] {
  const { terms, written } = useEditing();
  return terms ?? termsOf(written, before);
}

export const startsWith = (path: Path, start: Path): boolean => start.every((key, index) => path[index] === key);

export function faultsUnder(faults: Fault[], path: Path): Fault[] {
  return faults.filter((fault) => startsWith(fault.path, path));
}

/** What is folded out stands in the address, so that a fault can link to its field. */
export function useOpened(): Pick<Editing, 'opened' | 'open'> {
  const text = useStore($route).query.get('plek');
  const open = (path: Path): void => setQuery({ plek: JSON.stringify(path) });
  try {
    return { opened: [JSON.parse(text ?? '[]')].flat(), open };
  } catch {
    return { opened: [], open };
  }
}

export interface History<T> {
  replace(next: T): void;
  set: Editing['set'];
  undo(): void;
  canUndo: boolean;
}

const MAX_UNDO = 100;

/** Changes to an item of the draft that can be undone. Typing on in one field is one change. */
export function useHistory<T>(draft: DraftItem<T>): History<T> {
  const history = useRef<{ content: T; typedAt?: string }[]>([]);
  const joins = useRef(0);
  if (joins.current !== draft.joins) [joins.current, history.current] = [draft.joins, []];
  // An upload ends after later edits, so it must not start from the content of its own render.
  const latest = (): T => draft.$values.get().content;
  function change(content: T, typedAt?: string): void {
    const typingOn = typedAt && history.current.at(-1)?.typedAt === typedAt;
    if (!typingOn) history.current = [...history.current, { content: latest(), typedAt }].slice(-MAX_UNDO);
    draft.change({ content });
  }
  return {
    replace: (next) => change(next),
    set: (path, value) => change(withValue(latest(), path, value), typeof value === 'object' ? undefined : path.join()),
    undo(): void {
      const before = history.current.pop();
      if (before) draft.change({ content: before.content });
    },
    canUndo: draft.state.status !== 'conflict' && history.current.length > 0,
  };
}

/**
 * A form's own reading of a text. It is kept for as long as it writes that text, so that a half-filled row, which
 * cannot be read back, stays on screen.
 */
export function useReading<T>(source: string, read: () => T, write: (value: T) => string): [T, (value: T) => string] {
  const [own, setOwn] = useState<{ value: T } | null>(null);
  const keep = (value: T): string => {
    setOwn({ value });
    return write(value);
  };
  return [own && write(own.value) === source ? own.value : read(), keep];
}
