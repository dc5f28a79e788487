import { isEmpty, isFields } from '../api/values.ts';
import { createDraft, type DraftStorage } from './draft.ts';

const FORMAT = 1;

/** A call that was sent without an answer coming back, so it may or may not have arrived. */
export interface Attempt<T> {
  key: string;
  values: T;
}

/** What is typed and not yet on the server. */
export interface Unsaved<T> {
  changes: Partial<T>;
  /** What stood in those fields when they were first changed. */
  base?: Partial<T>;
  /** Made on a record that someone may have changed since, so it is the user who decides. */
  held?: Partial<T>;
  /** The record's version when this was written. */
  version?: number;
  /** An autosave that has had no answer. */
  sent?: Partial<T>;
  attempt?: Attempt<T>;
}

export interface EditDraft<T> {
  /** `own` is false for what another tab left behind. */
  read(): (Unsaved<T> & { own: boolean }) | null;
  write(unsaved: Unsaved<T> | null): void;
}

export interface DraftPlaces {
  /** Survives a reload, and two tabs never share it. */
  tab: DraftStorage;
  /** Holds a copy that outlasts the tab. */
  spare?: DraftStorage;
}

/** The draft of a form, an autosaving page or a list. */
export function createEditDraft<T>(name: string, { tab, spare }: DraftPlaces): EditDraft<T> {
  const places = (spare ? [tab, spare] : [tab]).map((storage) => ({
    own: storage === tab,
    draft: createDraft<Unsaved<T> & { format: number }>(() => storage, `lamel:draft:${name}`),
    // Where the first release kept a form's bare values.
    bare: createDraft<Partial<T>>(() => storage, `lamel:1:typed:${name}`),
  }));
  return {
    read() {
      for (const { own, draft, bare } of places) {
        const kept = draft.read() ?? { format: FORMAT, changes: bare.read() };
        if (kept.format === FORMAT && isFields(kept.changes)) return { ...kept, changes: kept.changes, own };
      }
      return null;
    },
    write(unsaved) {
      const worthless = !unsaved || (isEmpty({ ...unsaved.changes, ...unsaved.held }) && !unsaved.attempt);
      for (const { draft, bare } of places) {
        draft.write(worthless ? null : { format: FORMAT, ...unsaved });
        bare.write(null);
      }
    },
  };
}
