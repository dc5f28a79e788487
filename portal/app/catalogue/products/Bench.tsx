import { FlaskConical } from 'lucide';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { Answers } from '../../../../shared/engine/product.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { createPricer } from '../../../../shared/pricing/price.ts';
import { toPublicProduct } from '../../../../shared/pricing/public-product.ts';
import { Failure } from '../../../../shared/stores/failure.ts';
import { portalProducts } from '../../../../shared/stores/portal.ts';
import { createStores } from '../../../../shared/stores/stores.ts';
import '../../../../widget/module.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { texts } from './texts.ts';
import type { Checked } from './useCheck.ts';

const words = texts.bench;
const WITHOUT_PRICE = { onRequest: words.noPrice };

/** The element that dealers use, on the product as it is being edited. It prices in the browser and has no cart. */
export function Bench({ sound, stale }: Omit<Checked, 'faults'>): ReactElement {
  const answers = useRef<Answers>({});
  const [lines, setLines] = useState<[string, string][]>([]);
  const start = useMemo(() => {
    if (!sound) return null;
    const { product, book } = sound;
    const price = createPricer(product, book);
    const stores = createStores({
      products: { ...portalProducts(api), get: async () => toPublicProduct(product, book) },
      prices: {
        vatIncluded: product.prices_include_vat,
        async price(_, given) {
          if (product.price.length === 0) return { cents: null };
          try {
            const list = price(given);
            setLines([
              ...list.lines.map(({ label, cents }): [string, string] => [label, formatEuro(cents)]),
              ...(list.on_request ? list.requests : []).map(({ label }): [string, string] => [label, words.onRequest]),
            ]);
            return { cents: list.list_cents };
          } catch (error) {
            throw new Failure('refused', (error as Error).message);
          }
        },
      },
    });
    return { stores, product: product.slug, answers: answers.current };
  }, [sound]);

  return (
    <Card className="editor-bench" title={words.title} subtitle={words.subtitle}>
      {start && stale && <Notice tone="warning">{words.stale}</Notice>}
      {start ? (
        <lamel-configurator
          texts={WITHOUT_PRICE}
          {...start}
          onlamel-configure={({ detail }) => {
            answers.current = detail.answers;
          }}
        >
          <div slot="price" className="editor-lines">
            <Facts facts={sound?.product.price.length ? lines : []} />
          </div>
        </lamel-configurator>
      ) : stale ? (
        <EmptyState icon={FlaskConical} title={words.waiting} />
      ) : (
        <Skeleton lines={12} />
      )}
    </Card>
  );
}
