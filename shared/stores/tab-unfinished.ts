import { createDraft, type DraftStorage } from './draft.ts';
import type { Unfinished, UnfinishedKeeper } from './ports.ts';

/**
 * Keeps a visitor's unfinished products in the tab's storage. A page that was reloaded, or gone back to, gets each
 * back once; a second configurator, or a new visit, starts empty.
 */
export function tabUnfinished(storage: () => DraftStorage, prefix: string, returned: boolean): UnfinishedKeeper {
  const known = new Set<string>();
  return {
    silent: true,
    async load(product) {
      if (!returned || known.has(product)) return null;
      known.add(product);
      return createDraft<Unfinished>(storage, prefix + product).read();
    },
    async save(product, unfinished) {
      known.add(product);
      createDraft(storage, prefix + product).write(unfinished);
    },
  };
}
