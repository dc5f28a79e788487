/** Something on screen that is not in the values yet: text that a field cannot read, or a file under way. */
export interface Hold {
  kind: 'field' | 'upload';
  /** Brings it into view. */
  show(): void;
}

/** What keeps a form from being sent, or a page from its next step. */
export interface Holds {
  /** Returns the way to lift it. */
  add(hold: Hold): () => void;
  /** The oldest one, of this kind or any. */
  first(kind?: Hold['kind']): Hold | undefined;
}

export function createHolds(): Holds {
  const holds = new Set<Hold>();
  return {
    add(hold) {
      holds.add(hold);
      return () => void holds.delete(hold);
    },
    first: (kind) => [...holds].find((hold) => !kind || hold.kind === kind),
  };
}
