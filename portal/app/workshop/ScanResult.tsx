import type { ReactElement } from 'react';
import { outOf } from '../../../shared/orders/progress.ts';
import { lineName } from '../../../shared/text/names.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { Card } from '../kit/Card.tsx';
import { DeskSlips } from './DeskSlips.tsx';
import { Materials } from './Materials.tsx';
import type { Entry, Scanner } from './scanner.ts';
import { labels, scanTexts as texts } from './texts.ts';

interface ScanResultProps {
  scanner: Scanner;
  entry: Entry;
  newest: boolean;
}

export function ScanResult({ scanner, entry, newest }: ScanResultProps): ReactElement {
  const { scan, failure, state, seen, repeated } = entry;
  if (failure) {
    const retry = failure.unanswered && (
      <Button small onClick={() => scanner.send(entry)}>
        {texts.retry}
      </Button>
    );
    return (
      <Notice tone="danger" action={retry}>
        {texts.failed(entry.code.split('/').at(-1) ?? '', failure.message)}
      </Notice>
    );
  }
  if (!scan) return <Skeleton lines={3} />;

  const { piece, was, order } = scan;
  const { total, made, sent } = order.progress;
  const asked = !!state && !seen;
  const marked = asked && piece.state !== was;
  const twice = asked && !marked && !(repeated && piece.state === state);
  const next = ({ open: 'made', made: 'sent', sent: null } as const)[piece.state];
  const action = marked ? (
    <Button small onClick={() => scanner.send({ ...entry, state: was, seen: piece.state })}>
      {texts.undo}
    </Button>
  ) : (
    next && (
      <Button small onClick={() => scanner.send({ ...entry, state: next, seen: undefined })}>
        {texts.mark[next]}
      </Button>
    )
  );
  return (
    <Card
      title={
        <a href={`/beheer/werkplaats/${order.id}`}>
          {order.number} · {labels.piece} {outOf(piece.number, total)}
        </a>
      }
      subtitle={`${order.dealer_name} · ${order.customer_name}`}
    >
      <p>
        {lineName(piece)} <strong className="nowrap">{piece.sizes}</strong>
      </p>
      <Notice tone={twice ? 'warning' : asked ? 'success' : 'info'} action={action}>
        <strong>{twice ? texts.already(texts.now[was]) : texts.now[piece.state]}</strong>
        <div>{texts.progress(order.status, outOf(made, total), outOf(sent, total))}</div>
      </Notice>
      {newest && <DeskSlips order={order} onChanged={scanner.showOrder} />}
      {newest && !state && <Materials piece={piece} />}
    </Card>
  );
}
