import type { ReactElement } from 'react';
import { ON_REQUEST } from '../../../shared/pricing/on-request.ts';
import { Money } from '../../../widget/ui/Money.tsx';

/** An amount or total for which null means that it is on request. */
export function Price({ cents }: { cents: number | null }): ReactElement {
  return cents === null ? <span className="nowrap">{ON_REQUEST}</span> : <Money cents={cents} />;
}

interface LinePriceProps {
  line: { id: string; on_request?: boolean } | undefined;
  cents: number | null | undefined;
}

/** A line can also lack a price because it cannot be made, or is not priced yet. */
export function LinePrice({ line, cents }: LinePriceProps): ReactElement {
  return line?.on_request ? <Price cents={null} /> : <Money cents={cents} />;
}
