import { Ruler } from 'lucide';
import type { ReactElement } from 'react';
import { AWAITING_MEASURES } from '../../../shared/orders/status.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { closingTexts as texts } from './texts.ts';

/** The way to measuring, for an order that waits for it. */
export default function MeasuringNotice({ order }: { order: { id: number; status: string } }): ReactElement | null {
  if (order.status !== AWAITING_MEASURES) return null;
  const link = (
    <LinkButton small icon={Ruler} href={`/inmeten/${order.id}`}>
      {texts.measure}
    </LinkButton>
  );
  return (
    <Notice tone="warning" action={link}>
      {texts.waits}
    </Notice>
  );
}
