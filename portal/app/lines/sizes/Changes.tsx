import type { ReactElement } from 'react';
import type { Change } from '../../../../shared/api/closing/measuring.ts';
import { type Fact, Facts } from '../../kit/Facts.tsx';

/** How a line differs from what was signed. */
export function Changes({ changes }: { changes: Change[] }): ReactElement | null {
  if (changes.length === 0) return null;
  return <Facts facts={changes.map(({ title, from, to }): Fact => [title, `${from} → ${to}`])} />;
}
