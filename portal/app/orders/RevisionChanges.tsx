import type { ReactElement } from 'react';
import type { RevisionChange } from '../../../shared/api/orders/revision.ts';
import { changeLines } from '../../../shared/orders/revisions.ts';
import { signedEuro } from '../../../shared/pricing/signed-euro.ts';
import { Price } from '../kit/Price.tsx';
import { texts } from './texts.ts';
import './orders.css';

interface RevisionChangesProps {
  changes: RevisionChange[];
  before: number;
  /** Null while something has no price. */
  after: number | null;
}

/** From one subtotal to the next. */
export function RevisionChanges({ changes, before, after }: RevisionChangesProps): ReactElement {
  return (
    <dl className="totals order-changes">
      <div>
        <dt>{texts.before}</dt>
        <dd>
          <Price cents={before} />
        </dd>
      </div>
      {changes.map((change, place) => {
        const [title, ...details] = changeLines(change);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and rows hold no state
          <div key={place}>
            <dt>
              {title}
              <small className="pre-line">{details.join('\n')}</small>
            </dt>
            <dd className="nowrap">{signedEuro(change.difference_cents)}</dd>
          </div>
        );
      })}
      <div>
        <dt>{texts.after}</dt>
        <dd>
          <Price cents={after} />
        </dd>
      </div>
    </dl>
  );
}
