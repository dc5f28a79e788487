import type { ReactElement } from 'react';
import { useTexts } from './texts.ts';

export function Spinner({ label }: { label?: string }): ReactElement {
  const { loading } = useTexts();
  return <span className="spinner" role="status" aria-label={label ?? loading} />;
}

/** Grey lines that hold the place of what is loading. */
export function Skeleton({ lines = 3, label }: { lines?: number; label?: string }): ReactElement {
  const { loading } = useTexts();
  return (
    <div className="skeleton" role="status" aria-label={label ?? loading}>
      {[...Array(lines).keys()].map((line) => (
        <i key={line} />
      ))}
    </div>
  );
}
