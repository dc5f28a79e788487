import type { ReactElement } from 'react';
import { texts } from './texts.ts';

export function Spinner({ label = texts.loading }: { label?: string }): ReactElement {
  return <span className="spinner" role="status" aria-label={label} />;
}

/** Grey lines that hold the place of what is loading. */
export function Skeleton({ lines = 3, label = texts.loading }: { lines?: number; label?: string }): ReactElement {
  return (
    <div className="skeleton" role="status" aria-label={label}>
      {[...Array(lines).keys()].map((line) => (
        <i key={line} />
      ))}
    </div>
  );
}
