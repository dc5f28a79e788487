import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { $openLeads } from './open-count.ts';

export default function OpenLeadsBadge(): ReactElement | null {
  const count = useStore($openLeads);
  if (count === 0) return null;
  return (
    <Badge tone="accent">
      {count}
      <span className="sr-only"> niet opgepakt</span>
    </Badge>
  );
}
