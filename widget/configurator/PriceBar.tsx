import { ChevronDown } from 'lucide';
import type { ReactElement } from 'react';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { FailureNotice } from '../FailureNotice.tsx';
import { useHost } from '../host.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Money } from '../ui/Money.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useStore } from '../use-store.ts';

export function PriceBar({ store, onExplain }: { store: ConfiguratorStore; onExplain(): void }): ReactElement {
  const { texts, element } = useHost();
  const { configuration, editing, submitting, failure, fields } = useStore(store.$state);
  const price = useStore(store.$price);
  const { cart, prices } = store.stores;
  const { status, cents } = price;
  const estimate = status === 'estimate' && cents !== null;
  const vat = prices.vatIncluded ? texts.withVat : texts.withoutVat;
  const finished = configuration?.finished;
  return (
    <div className="purchase">
      <div className="price" part="price" tabIndex={-1}>
        <div className="amount" aria-live={finished ? 'polite' : 'off'}>
          <span>
            {estimate ? texts.estimate : texts.unitPrice}{' '}
            <small>
              {status === 'none' ? texts.noPriceYet : cents !== null && vat}
              {estimate && `, ${texts.estimateNote}`}
            </small>
          </span>
          <strong>
            {cents === null && (status === 'ready' || status === 'estimate') ? (
              texts.onRequest
            ) : cents !== null && prices.explain ? (
              <button type="button" title={texts.priceLines} aria-haspopup="dialog" onClick={onExplain}>
                <Money cents={cents} />
                <Icon icon={ChevronDown} size={16} />
              </button>
            ) : (
              <Money cents={cents} />
            )}
          </strong>
        </div>
        {price.failure && <FailureNotice failure={price.failure} onRetry={store.retry} />}
        {failure && <Notice tone="danger">{failure.message}</Notice>}
        {cart && finished && (
          <Button
            className="add"
            part="add"
            variant="primary"
            wide
            busy={submitting}
            disabled={!submitting && !store.canSubmit()}
            onClick={() => store.submit(element)}
          >
            {status === 'loading' ? texts.pricing : editing ? texts.save : texts.add}
            {fields.quantity > 1 && <span aria-hidden="true">({fields.quantity}×)</span>}
          </Button>
        )}
      </div>
      {finished && status === 'ready' && <slot name="price" />}
      {finished && <slot name="finished" />}
    </div>
  );
}
