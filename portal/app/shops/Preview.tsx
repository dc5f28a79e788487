import { Monitor, Smartphone } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import type { ProductCard } from '../../../shared/api/products.ts';
import { consumerCents } from '../../../shared/pricing/selling.ts';
import { type ConfiguratorStore, createConfigurator } from '../../../shared/stores/configurator.ts';
import { portalPrices, portalProducts } from '../../../shared/stores/portal.ts';
import { createStores } from '../../../shared/stores/stores.ts';
import '../../../widget/module.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { api } from '../shell/api.ts';
import { accentStyle } from './accent.ts';
import { texts } from './texts.ts';

interface PreviewProps {
  offered: ProductCard[];
  /** In basis points; null hides the prices. */
  markup: number | null;
  accent: string | null;
}

/** It prices from the list price, so that a markup shows before it is saved. */
function previewStore(
  offered: ProductCard[],
  markup: number | null,
  before: ConfiguratorStore | null,
): ConfiguratorStore {
  const stores = createStores({
    products: { ...portalProducts(api), list: async () => offered },
    prices: {
      vatIncluded: true,
      async price(product, answers) {
        const { breakdown } = await portalPrices(api).price(product, answers);
        return { cents: breakdown && markup !== null ? consumerCents(breakdown, markup) : null };
      },
    },
  });
  const store = createConfigurator(stores, {});
  const { engine, configuration } = before?.$state.get() ?? {};
  const product = offered.find(({ slug }) => slug === engine?.product.slug)?.slug;
  // By way of the picker, so that the way back to it stays.
  if (product) void store.start().then(() => store.start({ product, answers: configuration?.chosen }));
  return store;
}

const SETTLE_MS = 300;

export function Preview({ offered, markup, accent }: PreviewProps): ReactElement {
  const [narrow, setNarrow] = useState(false);
  const [store, setStore] = useState<ConfiguratorStore | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new store follows the settings, not the store before it
  useEffect(() => {
    const timer = setTimeout(() => setStore(previewStore(offered, markup, store)), store ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [offered, markup]);

  const width = (label: string, isNarrow: boolean): ReactElement => (
    <Button
      small
      variant={narrow === isNarrow ? undefined : 'ghost'}
      icon={isNarrow ? Smartphone : Monitor}
      label={label}
      aria-pressed={narrow === isNarrow}
      onClick={() => setNarrow(isNarrow)}
    />
  );
  return (
    <Card
      title={texts.preview}
      subtitle={texts.previewText}
      flush
      actions={
        <>
          {width(texts.wide, false)}
          {width(texts.narrow, true)}
        </>
      }
    >
      <div className="shop-preview" data-narrow={narrow}>
        <div className="lamel" style={accentStyle(accent)}>
          {store && <lamel-configurator store={store} />}
        </div>
      </div>
    </Card>
  );
}
