import { AsyncLocalStorage } from 'node:async_hooks';

/** Whom work is done for. It travels with the call or task, so no area has to hand it on. */
export interface Asker {
  /** A company, or else a user or a visitor's address. */
  owner: string;
  /** Nobody is waiting for it. */
  background?: boolean;
}

const storage = new AsyncLocalStorage<Asker>();
let open = 0;

export async function onBehalfOf<T>(asker: Asker, work: () => Promise<T>): Promise<T> {
  open++;
  try {
    return await storage.run(asker, work);
  } finally {
    // While it is on, Node 20 pays for it in every promise, those of a price call too.
    if (--open === 0) storage.disable();
  }
}

export const currentAsker = (): Asker => storage.getStore() ?? { owner: '' };
