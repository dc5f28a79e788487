import type { ReactElement } from 'react';
import { fileUrl } from '../../../shared/api/files.ts';
import type { Lead } from '../../../shared/api/leads/leads.ts';
import { placeableOf } from '../../../shared/drawing/placements.ts';
import { Card } from '../kit/Card.tsx';
import { ImpressionView } from '../kit/photos/ImpressionView.tsx';
import { texts } from './texts.ts';

export function LeadPhoto({ lead: { impression, order_items } }: { lead: Lead }): ReactElement | null {
  if (!impression) return null;
  const original = (
    <a href={fileUrl(impression.path)} target="_blank" rel="noreferrer">
      {texts.barePhoto}
    </a>
  );
  return (
    <Card title={texts.photo} actions={original}>
      <ImpressionView impression={impression} products={order_items.map(placeableOf)} />
    </Card>
  );
}
