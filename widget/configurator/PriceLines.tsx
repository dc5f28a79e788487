import { type ReactElement, useEffect, useState } from 'react';
import type { Explanation } from '../../shared/api/lines/explain.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { type Failure, toFailure } from '../../shared/stores/failure.ts';
import { FailureNotice } from '../FailureNotice.tsx';
import { useHost } from '../host.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Money } from '../ui/Money.tsx';
import { Skeleton } from '../ui/Spinner.tsx';

export { default as css } from './price-lines.css?inline';

interface PriceLinesProps {
  title: string;
  store: ConfiguratorStore;
  onClose: () => void;
}

/** The price on screen, in the lines that add up to it. */
export default function PriceLines({ title, store, onClose }: PriceLinesProps): ReactElement {
  const { texts, report } = useHost();
  const [{ price, failure }, setState] = useState<{ price?: Explanation; failure?: Failure }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs at first, and for each retry
  useEffect(() => {
    if (failure) report(failure);
    else
      store.explain()?.then(
        (price) => setState({ price }),
        (error) => setState({ failure: toFailure(error) }),
      );
  }, [failure]);

  const finished = store.$state.get().configuration?.finished;
  const vat = store.stores.prices.vatIncluded ? texts.withVat : texts.withoutVat;
  const label = finished ? `${texts.unitPrice} ${vat}` : `${texts.estimate} ${vat}, ${texts.estimateNote}`;
  return (
    <Dialog title={title} size="small" onClose={onClose}>
      {price ? (
        <dl className="pairs price-lines" part="breakdown">
          {[...price.lines, { label, cents: price.cents }].map(({ label, cents }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and the lines never move
            <div key={at}>
              <dt>{label}</dt>
              <dd>{cents == null ? texts.onRequest : <Money cents={cents} />}</dd>
            </div>
          ))}
        </dl>
      ) : failure ? (
        <FailureNotice failure={failure} onRetry={() => setState({})} />
      ) : (
        <Skeleton lines={4} />
      )}
    </Dialog>
  );
}
