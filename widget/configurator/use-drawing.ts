import { describeDrawing } from '../../shared/drawing/describe.ts';
import type { Drawing } from '../../shared/drawing/types.ts';
import type { Configuration } from '../../shared/engine/configuration.ts';
import type { PublicProduct } from '../../shared/engine/product.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { useStore } from '../use-store.ts';
import { useRalHex } from './use-ral.ts';

/** What to draw at this moment: the answers so far, with the one that is being tried. */
export function useDrawing(store: ConfiguratorStore, product: PublicProduct, configuration: Configuration): Drawing {
  const answers = { ...configuration.chosen, ...configuration.answers, ...useStore(store.$preview) };
  return describeDrawing(product, answers, useRalHex(store.stores, answers));
}
