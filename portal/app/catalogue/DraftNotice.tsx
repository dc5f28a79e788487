import type { ReactElement } from 'react';
import type { CatalogueOverview, ItemState } from '../../../shared/api/catalogue/admin.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import './catalogue.css';
import { PRODUCTS, VERSIONS } from './links.ts';
import { texts } from './texts.ts';

const TONES = { live: 'success', new: 'info', changed: 'warning', removed: 'danger' } as const;

export function StateBadge({ state }: { state: ItemState }): ReactElement {
  return <Badge tone={TONES[state]}>{texts.states[state]}</Badge>;
}

/** A first price book has been read in, and publishing it would give dealers nothing. */
export const needsProduct = ({ live_version, products, parts, grids, sheets }: CatalogueOverview): boolean =>
  live_version === 0 && products.length + parts.count === 0 && grids.length + sheets.length > 0;

/** Reminds of what is not live yet. */
export function DraftNotice({ overview }: { overview: CatalogueOverview | undefined }): ReactElement | null {
  if (overview && needsProduct(overview)) {
    const onward = (
      <LinkButton small href={PRODUCTS}>
        {texts.toProducts}
      </LinkButton>
    );
    return <Notice action={onward}>{texts.noProduct}</Notice>;
  }
  const count = overview?.changes.length ?? 0;
  const told = [count > 0 && texts.waiting(count), overview?.planned && texts.planned(overview.planned.live_at)].filter(
    Boolean,
  );
  if (told.length === 0) return null;
  const link = (
    <LinkButton small href={VERSIONS}>
      {count > 0 ? texts.review : texts.toVersions}
    </LinkButton>
  );
  return <Notice action={link}>{told.join(' ')}</Notice>;
}
