import type { ReactElement } from 'react';
import { FOLLOWS_TEXT, priceFollows } from '../../../shared/offline/marks.ts';
import { ON_REQUEST } from '../../../shared/pricing/on-request.ts';
import { Money } from '../../../widget/ui/Money.tsx';

/** An amount or total for which null means that it is on request, unless it is `of` what has changed on the device. */
export function Price({ cents, of }: { cents: number | null; of?: object }): ReactElement {
  if (priceFollows(of)) return <span className="nowrap muted">{FOLLOWS_TEXT}</span>;
  return cents === null ? <span className="nowrap">{ON_REQUEST}</span> : <Money cents={cents} />;
}

interface LinePriceProps {
  line: { id: string; on_request?: boolean } | undefined;
  cents: number | null | undefined;
}

/** A line can also lack a price because it cannot be made, or is not priced yet. */
export function LinePrice({ line, cents }: LinePriceProps): ReactElement {
  return line?.on_request || priceFollows(line) ? <Price cents={null} of={line} /> : <Money cents={cents} />;
}
