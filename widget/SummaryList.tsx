import { type ReactElement, useState } from 'react';
import type { SummaryEntry } from '../shared/engine/configuration.ts';
import { isMinor } from '../shared/engine/summary.ts';
import { useHost } from './host.ts';
import { Button } from './ui/Button.tsx';

export type ListedEntry = SummaryEntry & { minor?: boolean };

const isFolded = (entry: ListedEntry): boolean => entry.minor || isMinor(entry);

/** The answers of a product. The minor ones, and those that amount to 'none', show on request. */
export function SummaryList({ entries }: { entries: ListedEntry[] }): ReactElement {
  const { texts } = useHost();
  const [all, setAll] = useState(false);
  return (
    <div>
      <dl className="pairs">
        {entries
          .filter((entry) => all || !isFolded(entry))
          .map(({ code, title, value }) => (
            <div key={code}>
              <dt>{title}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {entries.some(isFolded) && (
        <Button variant="link" small onClick={() => setAll(!all)}>
          {all ? texts.fewerOptions : texts.allOptions}
        </Button>
      )}
    </div>
  );
}
