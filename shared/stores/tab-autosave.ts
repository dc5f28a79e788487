import type { Autosave, KeyValueStorage } from './ports.ts';

/**
 * Keeps a visitor's unfinished products in the tab's storage. A page that was reloaded, or gone back to, gets each
 * back once; a second configurator, or a new visit, starts empty.
 */
export function tabAutosave(storage: () => KeyValueStorage, prefix: string, returned: boolean): Autosave {
  const known = new Set<string>();
  return {
    silent: true,
    async load(product) {
      if (!returned || known.has(product)) return null;
      known.add(product);
      return JSON.parse(storage().getItem(prefix + product) ?? 'null');
    },
    async save(product, unfinished) {
      known.add(product);
      storage().setItem(prefix + product, JSON.stringify(unfinished));
    },
  };
}
