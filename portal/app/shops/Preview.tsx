import { House, Monitor, Smartphone } from 'lucide';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { explainPrice } from '../../../shared/api/lines/explain.ts';
import type { ProductCard } from '../../../shared/api/lines/products.ts';
import { consumerCents } from '../../../shared/pricing/selling.ts';
import { portalPrices, portalProducts } from '../../../shared/stores/portal.ts';
import { createStores, type Stores } from '../../../shared/stores/stores.ts';
import '../../../widget/module.ts';
import { exampleAnswers } from '../../../shared/drawing/example.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { accentVariables } from '../../../widget/styles.ts';
import type { LamelConfiguratorElement } from '../../../widget/types.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { useAction } from '../kit/useAction.ts';
import { texts } from './texts.ts';

interface PreviewProps {
  offered: ProductCard[];
  /** In basis points; null hides the prices. */
  markup: number | null;
  vatPercent: number;
  accent: string | null;
}

/** It prices from the list price, so that a markup shows before it is saved. */
function previewStores(
  offered: ProductCard[],
  markup: number | null,
  vatPercent: number,
  onOpen: (slug: string) => void,
): Stores {
  const products = portalProducts(api);
  return createStores({
    short: true,
    products: {
      ...products,
      list: async () => offered,
      get(slug) {
        onOpen(slug);
        return products.get(slug);
      },
    },
    prices: {
      vatIncluded: true,
      explain: (question) =>
        markup === null ? undefined : api(explainPrice, { ...question, consumer: true, markup_basis_points: markup }),
      async price(product, answers) {
        const { breakdown, advice, charges } = await portalPrices(api).price(product, answers);
        return {
          advice,
          charges,
          cents: breakdown && markup !== null ? consumerCents(breakdown, markup, vatPercent) : null,
        };
      },
    },
  });
}

type Start = Partial<Pick<LamelConfiguratorElement, 'product' | 'answers'>>;

export function Preview({ offered, markup, vatPercent, accent }: PreviewProps): ReactElement {
  const [narrow, setNarrow] = useState(false);
  const [round, setRound] = useState(0);
  const reached = useRef<Start>({});
  // New settings make new stores, which go on where the dealer was.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round begins at the start
  const scene = useMemo(() => {
    const start = offered.some(({ slug }) => slug === reached.current.product) ? reached.current : {};
    const stores = previewStores(offered, markup, vatPercent, (product) => {
      if (product !== reached.current.product) reached.current = { product };
    });
    return { stores, product: start.product ?? null, answers: start.answers ?? null };
  }, [offered, markup, vatPercent, round]);
  function begin(start: Start): void {
    reached.current = start;
    setRound((count) => count + 1);
  }
  const example = useAction(async () => {
    const { slug } = offered.find((card) => card.slug === reached.current.product) ?? offered[0] ?? {};
    if (slug)
      begin({ product: slug, answers: exampleAnswers(createEngine(await scene.stores.products.get(slug)), round) });
  });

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
          <Button small busy={example.busy} onClick={() => example.run()}>
            {texts.example}
          </Button>
          <Button small variant="ghost" icon={House} label={texts.toStart} onClick={() => begin({})} />
          {width(texts.wide, false)}
          {width(texts.narrow, true)}
        </>
      }
    >
      <div className="shop-preview" data-narrow={narrow}>
        <div className="lamel" style={accentVariables(accent)}>
          <lamel-configurator
            {...scene}
            onlamel-configure={({ detail }) => {
              reached.current = detail;
            }}
          />
        </div>
      </div>
    </Card>
  );
}
