import type { Line } from '../../../shared/api/line.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { addQuoteLines, changeQuoteLines, removeQuoteLines } from '../../../shared/api/quotes/quote-lines.ts';
import { getQuote } from '../../../shared/api/quotes/quotes.ts';
import { addingOnce } from '../../../shared/stores/add-once.ts';
import { createDraft } from '../../../shared/stores/draft.ts';
import { portalPrices } from '../../../shared/stores/portal.ts';
import type { LineKeeper } from '../../../shared/stores/ports.ts';
import { createStores } from '../../../shared/stores/stores.ts';
import { api } from '../core/api.ts';
import { tabStorage } from '../core/storage.ts';
import { orFollowing, withSpare } from './on-the-road.ts';
import type { Destination } from './product/destination.ts';
import type { CurrentQuote } from './quote-mode.ts';
import { portalStores } from './stores.ts';
import { texts } from './texts.ts';

const linesOf = ({ order_items }: Quote): Line[] => order_items;

/** One per stay in quote mode, so that its lines are read anew each time. */
const made = new WeakMap<CurrentQuote, Destination>();

/** A quote's folder as a place to keep lines, at consumer prices. `own` replaces ways to read and write them. */
export function quoteStores(id: number, own: Partial<LineKeeper> = {}): Destination['stores'] {
  return createStores({
    products: portalStores.products,
    unfinished: portalStores.unfinished && withSpare(portalStores.unfinished),
    prices: orFollowing(portalPrices(api, true)),
    keeper: addingOnce(
      {
        load: () => api(getQuote, { id }).then(linesOf),
        add: (lines) => api(addQuoteLines, { id, lines }).then(linesOf),
        change: (lines) => api(changeQuoteLines, { id, lines }).then(linesOf),
        remove: (ids) => api(removeQuoteLines, { id, ids }).then(linesOf),
        ...own,
      },
      createDraft(() => tabStorage, `lamel:1:added:quote:${id}`),
    ),
    referenceRequired: true,
    asksMounting: true,
  });
}

export function quoteDestination(current: CurrentQuote): Destination {
  const { id } = current;
  const destination = made.get(current) ?? {
    href: `/offerte/${id}`,
    addText: texts.addToQuote,
    stores: quoteStores(id),
  };
  made.set(current, destination);
  return destination;
}
