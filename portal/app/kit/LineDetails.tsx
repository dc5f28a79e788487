import { Copy, Pencil, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { UnpricedLine } from '../../../shared/api/line.ts';
import { MOUNTINGS } from '../../../shared/api/mounting.ts';
import { isMinor } from '../../../shared/engine/summary.ts';
import { workingDays } from '../../../shared/orders/lead-time.ts';
import { ORDER_LABELS } from '../../../shared/orders/texts.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { DrawingView } from '../../../widget/ui/DrawingView.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Clipped } from './Clipped.tsx';
import { type Fact, Facts } from './Facts.tsx';
import { lineTexts as texts } from './texts.ts';

interface LineDetailsProps {
  line: UnpricedLine;
  columns?: 2 | 3;
  /** Cuts values at this many characters, until all details are asked for. */
  clipAt?: number;
}

/** A line's drawing and choices. Those that say 'none' or 'not applicable' show on request. */
export function LineDetails({ line, columns = 3, clipAt }: LineDetailsProps): ReactElement {
  const [all, setAll] = useState(false);
  const { summary, drawing, mounting, remark, lead_days, assumed } = line;
  const max = all ? undefined : clipAt;
  const choices = summary
    .filter((entry) => all || !isMinor(entry))
    .map(({ code, title, value }): Fact => {
      const shown = max ? <Clipped key={title} text={value} max={max} /> : value;
      const marked = (
        <>
          {shown} <Badge tone="info">{texts.assumed}</Badge>
        </>
      );
      return [title, assumed?.includes(code) ? marked : shown];
    });
  const hasMore = summary.some((entry) => isMinor(entry) || (clipAt && entry.value.length > clipAt));
  return (
    <div className="line-details">
      {drawing && (
        <div className="picture">
          <DrawingView drawing={drawing} />
        </div>
      )}
      <div className="stack">
        <Facts
          columns={columns}
          facts={[
            mounting && [texts.mounting, MOUNTINGS[mounting]],
            ...choices,
            [ORDER_LABELS.leadTime, lead_days ? workingDays(lead_days) : ''],
            [texts.remark, remark],
          ]}
        />
        {hasMore && (
          <div>
            <Button variant="link" small onClick={() => setAll(!all)}>
              {all ? texts.fewerDetails : texts.allDetails}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}

export interface LineActions<L> {
  onEdit?(line: L): void;
  onDuplicate?(line: L): void;
  onRemove?(line: L): void;
}

/** Aanpassen, Dupliceren and Verwijderen, as far as they are given. A part can only be removed. */
export function LineButtons<L extends UnpricedLine>(
  props: LineActions<L> & { line: L; compact?: boolean },
): ReactElement[] {
  const { line, compact, onEdit, onDuplicate, onRemove } = props;
  const buttons = [
    { label: texts.edit, icon: Pencil, act: line.part ? undefined : onEdit },
    { label: texts.duplicate, icon: Copy, act: line.part || !line.makeable ? undefined : onDuplicate },
    { label: texts.remove, icon: Trash2, act: onRemove },
  ];
  return buttons
    .filter(({ act }) => act)
    .map(({ label, icon, act }) => (
      <Button
        key={label}
        icon={icon}
        onClick={() => act?.(line)}
        {...(compact ? { variant: 'ghost', small: true, label } : { children: label })}
      />
    ));
}

/** The details of one configuration. An action closes it. */
export function LineDialog<L extends UnpricedLine>(
  props: LineActions<L> & { line: L; onClose: () => void },
): ReactElement {
  const { line, onClose, onEdit, onDuplicate, onRemove } = props;
  const closing = (act?: (line: L) => void): ((line: L) => void) | undefined =>
    act &&
    (() => {
      onClose();
      act(line);
    });
  const footer = (onEdit || onDuplicate || onRemove) && (
    <LineButtons line={line} onEdit={closing(onEdit)} onDuplicate={closing(onDuplicate)} onRemove={closing(onRemove)} />
  );
  return (
    <Dialog
      title={line.reference ? `${line.title}: ${line.reference}` : line.title}
      size="large"
      onClose={onClose}
      footer={footer}
    >
      <div className="stack">
        {line.notice && <Notice tone={line.makeable ? 'info' : 'warning'}>{line.notice}</Notice>}
        {line.advice?.map((text) => (
          <Notice key={text} tone="warning">
            {text}
          </Notice>
        ))}
        <LineDetails line={line} />
      </div>
    </Dialog>
  );
}
