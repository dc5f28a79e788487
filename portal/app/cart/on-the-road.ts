import { ApiError } from '../../../shared/api/client.ts';
import { same } from '../../../shared/api/values.ts';
import { PRICE_FOLLOWS, priceFollows } from '../../../shared/offline/marks.ts';
import { createDraft, type Draft } from '../../../shared/stores/draft.ts';
import type { PriceSource, Unfinished, UnfinishedKeeper } from '../../../shared/stores/ports.ts';
import { $device, isAway } from '../core/device.ts';
import { browserStorage } from '../core/storage.ts';

// What the configurator needs of the server when it fills a quote, for an adviser without a connection.

export function orFollowing(prices: PriceSource): PriceSource {
  return {
    ...prices,
    price: (...asked) =>
      prices.price(...asked).catch((error) => {
        if (error instanceof ApiError && priceFollows(error.body)) return { cents: null, ...PRICE_FOLLOWS };
        throw error;
      }),
  };
}

/** The browser holds an unfinished product for as long as the server does not. */
export function withSpare(keeper: UnfinishedKeeper): UnfinishedKeeper {
  const spare = (product: string): Draft<{ unfinished: Unfinished | null }> =>
    createDraft(() => browserStorage, `lamel:1:unfinished:${product}`);
  return {
    async load(product) {
      const kept = spare(product).read();
      return kept ? kept.unfinished : $device.get() && isAway() ? null : keeper.load(product);
    },
    async save(product, unfinished) {
      if (!$device.get()) return keeper.save(product, unfinished);
      spare(product).write({ unfinished });
      try {
        if (isAway()) return;
        await keeper.save(product, unfinished);
        if (same(spare(product).read(), { unfinished })) spare(product).write(null);
      } catch (error) {
        if (!isAway()) throw error;
      }
    },
  };
}
