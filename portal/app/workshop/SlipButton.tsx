import { FileText } from 'lucide';
import type { ReactElement } from 'react';
import type { Delivery, getDeskSlip, getSlip } from '../../../shared/api/workshop/workshop.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { download } from '../kit/download.ts';
import { useAction } from '../kit/useAction.ts';
import { texts } from './texts.ts';

interface SlipButtonProps {
  endpoint: typeof getSlip | typeof getDeskSlip;
  id: number;
  delivery: Delivery;
}

export function SlipButton({ endpoint, id, delivery: { number, count, day } }: SlipButtonProps): ReactElement {
  const { run, busy } = useAction(() => download(endpoint, { id, number }));
  return (
    <Button small icon={FileText} busy={busy} onClick={() => run()}>
      {texts.slipOf(number, count)}
      {day && ` · ${formatDate(day)}`}
    </Button>
  );
}
