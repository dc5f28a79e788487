import { Equal } from 'lucide';
import type { ReactElement } from 'react';
import { type AmountRow, listChangedAmounts } from '../../../../shared/api/catalogue/proof.ts';
import { formatShare } from '../../../../shared/catalogue/compare-grids.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { Pager } from '../../kit/Pager.tsx';
import { SearchField } from '../../kit/SearchField.tsx';
import { useList } from '../../kit/useList.ts';
import { texts as common } from '../texts.ts';
import '../catalogue.css';
import './review.css';
import { texts } from './texts.ts';

const words = texts.amounts;

export function Share({ share, odd }: { share: number | null; odd: boolean }): ReactElement | null {
  if (!odd) return share === null ? null : <span className="muted nowrap">{formatShare(share)}</span>;
  return (
    <Badge tone="warning">
      {share !== null && formatShare(share)}
      <span className={share === null ? undefined : 'sr-only'}>{words.odd}</span>
    </Badge>
  );
}

/** Old → new, a line each. `plannedAt` is when the planned version goes live. */
export function Amounts({
  label,
  rows,
  plannedAt,
}: {
  label: string;
  rows: AmountRow[];
  plannedAt?: string;
}): ReactElement {
  return (
    <ul className="review-amounts plain-list" aria-label={label}>
      {rows.map(({ place, before, after, within, share, odd, later }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: places can repeat, and rows hold no state
        <li key={at} data-odd={odd || undefined}>
          <span>
            {place}
            {within && <span className="catalogue-note">{within}</span>}
          </span>
          <span className="review-step">
            <span className="muted">{before ?? words.isNew}</span>{' '}
            <span className="muted" role="img" aria-label={words.after.toLowerCase()}>
              →
            </span>{' '}
            <strong>{after ?? words.gone}</strong>
            {later && plannedAt && <small className="muted">{words.later(plannedAt, later)}</small>}
          </span>
          <span>
            <Share share={share} odd={odd} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export interface AmountsOf {
  item: string;
  title: string;
  /** Without it, of the draft. */
  version?: number;
}

export function AmountsDialog({ title, onClose, ...input }: AmountsOf & { onClose(): void }): ReactElement {
  const list = useList(listChangedAmounts, { input, local: true });
  return (
    <Dialog title={title} size="large" onClose={onClose} footer={<Button onClick={onClose}>{common.close}</Button>}>
      <div className="stack">
        <SearchField label={words.search} value={list.search} onValue={list.setSearch} />
        <Loaded query={list} lines={8} inline>
          {(page) =>
            page.total === 0 ? (
              <EmptyState icon={Equal} title={words.none} />
            ) : (
              <div>
                <Amounts label={words.label(title)} rows={page.data} />
                <Pager page={page} onPage={list.setPage} />
              </div>
            )
          }
        </Loaded>
      </div>
    </Dialog>
  );
}
