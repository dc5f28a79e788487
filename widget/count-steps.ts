import { isEmpty } from '../shared/api/values.ts';
import type { ConfiguratorStore } from '../shared/stores/configurator.ts';
import { returned } from './shops.ts';

/** The step at which each configurator's visitor is counted: none before they start, and '' once they have finished. */
const places = new WeakMap<ConfiguratorStore, string | undefined>();

/** Counts how far a visitor gets with each product. Nothing is stored for it. Gives the function that stops it. */
export function countSteps(store: ConfiguratorStore): () => void {
  return store.$state.listen(({ engine, configuration, editing, added }, before) => {
    if (!engine || !configuration || editing) return;
    const [from, to] = [places.get(store), configuration.next?.step.code];
    if (!before?.configuration || (added && added !== before.added)) {
      // Answers that come back after a reload were counted before it.
      places.set(store, !added && returned() && !isEmpty(configuration.chosen) ? (to ?? '') : undefined);
    } else if (from !== '' && to !== before.configuration.next?.step.code) {
      places.set(store, to ?? '');
      store.stores.count?.({ product: engine.product.slug, from, to });
    }
  });
}
