import { Check } from 'lucide';
import type { ReactElement } from 'react';
import { treesOf } from '../../shared/engine/bind.ts';
import type { PublicProduct } from '../../shared/engine/product.ts';
import { answerLabel, isIdle, leadDays, shownValues, valuerOf } from '../../shared/engine/summary.ts';
import type { ConfiguratorState, ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { QUANTITY, REFERENCE } from '../../shared/stores/field-steps.ts';
import { isExtra } from '../../shared/stores/short-route.ts';
import { useHost } from '../host.ts';
import { type ListedEntry, SummaryList } from '../SummaryList.tsx';
import { fillIn, leadTime } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';

interface OverviewProps {
  store: ConfiguratorStore;
  state: ConfiguratorState;
  product: PublicProduct;
}

/** The progress while steps are open, and the summary once the product is finished. */
export function Overview({ store, state, product }: OverviewProps): ReactElement {
  const { texts } = useHost();
  const { steps, configuration, fields, autosave, short } = state;
  const { finished, answers = {} } = configuration ?? {};
  const parse = treesOf(product);
  const asked = steps.filter((row) => row.status !== 'skipped' && !isExtra(short, row));
  const done = asked.filter(({ status }) => status === 'answered' || status === 'automatic').length;
  const progress = fillIn(texts.progress, { done, total: asked.length });
  const entries: ListedEntry[] = (finished ? steps : [])
    .filter(({ step }) => step.code !== REFERENCE && step.code !== QUANTITY && !isIdle(product, step, answers, parse))
    .map(({ step, status, answer, defaulted }) => ({
      code: step.code,
      minor: defaulted,
      title: step.title,
      value: status === 'skipped' || answer === undefined ? 'N.v.t.' : answerLabel(product, step, answer),
    }));
  if (finished) entries.push(...shownValues(product, valuerOf(product, answers, parse)));
  const time = leadDays(product, answers) ?? product.delivery_time;
  return (
    <div className="overview" part="summary">
      <div className="row">
        <h3>{finished ? texts.summary : texts.overview}</h3>
        {fields.reference.trim() && <span className="tag">{fields.reference}</span>}
        {!finished && <span className="muted small">{progress}</span>}
      </div>
      {finished ? (
        <section aria-label={`${texts.summary} ${product.title}`}>
          <SummaryList entries={entries} />
        </section>
      ) : (
        <>
          <progress value={done} max={asked.length} aria-label={progress} />
          {product.attributes?.map((attribute) => (
            <p key={attribute} className="fact">
              <Icon icon={Check} size={16} />
              {attribute}
            </p>
          ))}
        </>
      )}
      {!!time && (
        <p className="fact">
          <Icon icon={Check} size={16} />
          {leadTime(texts, time)}
        </p>
      )}
      <div className="row">
        <slot name="actions" />
        <span className="muted small">{autosave && texts[autosave === 'failed' ? 'notSaved' : autosave]}</span>
        {autosave === 'failed' && (
          <Button variant="link" small onClick={store.retry}>
            {texts.retry}
          </Button>
        )}
      </div>
    </div>
  );
}
