import { FlaskConical, ShoppingCart } from 'lucide';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { MAX_TRIAL_LINES } from '../../../../shared/api/catalogue/proof.ts';
import { same } from '../../../../shared/api/values.ts';
import { compileProduct } from '../../../../shared/catalogue/compile-product.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import type { Price } from '../../../../shared/pricing/catalogue.ts';
import { Failure } from '../../../../shared/stores/failure.ts';
import { portalProducts } from '../../../../shared/stores/portal.ts';
import { createStores } from '../../../../shared/stores/stores.ts';
import '../../../../widget/module.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { toast } from '../../kit/toast.tsx';
import { Explanation } from '../bench/Explanation.tsx';
import { KeepCase } from '../bench/KeepCase.tsx';
import { TrialDialog } from '../bench/TrialDialog.tsx';
import { texts as benchTexts } from '../bench/texts.ts';
import { useTrialOrder } from '../bench/trial-order.ts';
import { texts } from './texts.ts';
import type { Checked, Trial } from './useCheck.ts';

const words = texts.bench;
const WITHOUT_PRICE = { onRequest: words.noPrice };

/** The element that dealers use, on the product as it is being edited. It prices in the browser and has no cart. */
export function Bench({ sound, stale, busy }: Omit<Checked, 'faults'>): ReactElement {
  const answers = useRef<Answers>({});
  const [priced, setPriced] = useState<{ of: Trial; answers: Answers; price: Price }>();
  const [trial, changeTrial] = useTrialOrder();
  const [ordering, setOrdering] = useState(false);
  const bench = useMemo(() => {
    if (!sound) return null;
    const { product, book } = sound;
    const compiled = compileProduct(product, book);
    const stores = createStores({
      products: { ...portalProducts(api), get: async () => compiled.public },
      prices: {
        vatIncluded: product.prices_include_vat,
        async price(_, given) {
          try {
            const price = compiled.price(given, { formulas: true });
            setPriced({ of: sound, answers: given, price });
            return { cents: price.list_cents };
          } catch (error) {
            setPriced(undefined);
            if (product.price.length === 0) return { cents: null };
            throw new Failure('refused', (error as Error).message);
          }
        },
      },
    });
    return { compiled, element: { stores, product: product.slug, answers: answers.current } };
  }, [sound]);
  const result = priced?.of === sound ? priced : undefined;

  function addToTrial(product: string, given: Answers): void {
    const known = trial.lines.some((line) => line.product === product && same(line.answers, given));
    if (!known && trial.lines.length >= MAX_TRIAL_LINES) toast.error(benchTexts.trial.full(MAX_TRIAL_LINES));
    else if (!known) changeTrial({ lines: [...trial.lines, { product, answers: given, quantity: 1 }] });
    setOrdering(true);
  }
  const toTrial = trial.lines.length > 0 && (
    <Button small icon={ShoppingCart} onClick={() => setOrdering(true)}>
      {benchTexts.trial.open(trial.lines.length)}
    </Button>
  );

  return (
    <Card className="editor-bench" title={words.title} subtitle={words.subtitle} actions={toTrial}>
      {bench && stale && <Notice tone="warning">{words.stale}</Notice>}
      {bench ? (
        <lamel-configurator
          aria-busy={busy}
          texts={sound?.product.price.length ? undefined : WITHOUT_PRICE}
          {...bench.element}
          onlamel-configure={({ detail }) => {
            answers.current = detail.answers;
          }}
        >
          {result && (
            <div slot="price" className="bench-result">
              <Explanation {...result.of} compiled={bench.compiled} answers={result.answers} price={result.price}>
                {!stale && (
                  <div className="row">
                    <KeepCase
                      result={{
                        product: bench.element.product,
                        answers: result.answers,
                        price: result.price.list_cents ?? 'on_request',
                      }}
                    />
                    <Button small icon={ShoppingCart} onClick={() => addToTrial(bench.element.product, result.answers)}>
                      {benchTexts.trial.add}
                    </Button>
                  </div>
                )}
              </Explanation>
            </div>
          )}
        </lamel-configurator>
      ) : stale ? (
        <EmptyState icon={FlaskConical} title={words.waiting} />
      ) : (
        <Skeleton lines={12} />
      )}
      {ordering && <TrialDialog trial={trial} change={changeTrial} onClose={() => setOrdering(false)} />}
    </Card>
  );
}
