import type { ReactElement, ReactNode } from 'react';
import { dated } from './dated.tsx';

export type Fact = [label: string, value: ReactNode];

interface FactsProps {
  /** One without a value is left out. */
  facts: (Fact | false | null | undefined)[];
  /** Label above value, in at most this many columns. Without it, each label stands beside its value. */
  columns?: 2 | 3 | 4;
}

export function Facts({ facts, columns }: FactsProps): ReactElement {
  const shown = facts.filter((fact): fact is Fact => !!fact && (!!fact[1] || fact[1] === 0));
  return (
    <dl className={columns ? `facts facts-columns facts-${columns}` : 'facts facts-rows'}>
      {shown.map(([label, value], place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and facts hold no state
        <div key={place}>
          <dt>{label}</dt>
          <dd>{dated(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
