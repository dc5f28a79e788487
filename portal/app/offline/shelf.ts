import { createStore, getMany, keys, promisifyRequest } from 'idb-keyval';
import type { Shelf } from '../../../shared/stores/offline/types.ts';

const store = createStore('lamel-device', 'work');

export const shelf: Shelf = {
  keys: () => keys<string>(store),
  get: (names) => getMany(names, store),
  write: (entries) =>
    store('readwrite', (objects) => {
      try {
        for (const [key, value] of entries) value === undefined ? objects.delete(key) : objects.put(value, key);
      } catch (error) {
        objects.transaction.abort();
        throw error;
      }
      return promisifyRequest(objects.transaction);
    }),
  lock: async (name, task) => navigator.locks.request(`lamel-device-${name}`, task),
};
