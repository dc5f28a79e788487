import { Truck } from 'lucide';
import type { ReactNode } from 'react';
import { closeDelivery, getDeskSlip, type WorkOrder } from '../../../shared/api/workshop/workshop.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { download } from '../kit/download.ts';
import { useAction } from '../kit/useAction.ts';
import { SlipButton } from './SlipButton.tsx';
import { texts } from './texts.ts';

/** The packing slips so far, and a new one for what was sent since. */
export function DeskSlips({ order, onChanged }: { order: WorkOrder; onChanged(order: WorkOrder): void }): ReactNode {
  const { id, deliveries, loose } = order;
  const closing = useAction(async () => {
    const closed = await api(closeDelivery, { id });
    onChanged(closed);
    const number = closed.deliveries.at(-1)?.number;
    if (number) await download(getDeskSlip, { id, number });
  });
  if (deliveries.length + loose === 0) return null;
  return (
    <div className="row">
      {deliveries.map((delivery) => (
        <SlipButton key={delivery.number} endpoint={getDeskSlip} id={id} delivery={delivery} />
      ))}
      {loose > 0 && (
        <Button small variant="primary" icon={Truck} busy={closing.busy} onClick={() => closing.run()}>
          {texts.closeDelivery(loose)}
        </Button>
      )}
    </div>
  );
}
