import { Package, Puzzle } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { UnpricedLine } from '../../../shared/api/line.ts';
import { assumedOf } from '../../../shared/quotes/assumed.ts';
import { DrawingView } from '../../../widget/ui/DrawingView.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { EmptyState } from './EmptyState.tsx';
import { type LineActions, LineButtons, LineDetails, LineDialog } from './LineDetails.tsx';
import { LinePrice } from './Price.tsx';
import { type Column, Table } from './Table.tsx';
import { lineTexts as texts } from './texts.ts';

interface LinesTableProps<L> extends LineActions<L> {
  lines: L[];
  /** The unit price to show. Without it there are no price columns. */
  cents?(line: L): number | null;
  /** Further columns, behind Referentie. */
  columns?: Column<L>[];
  /** Replace the plain text, for editing in place. */
  reference?(line: L): ReactNode;
  quantity?(line: L): ReactNode;
  /** Further buttons. */
  actions?(line: L): ReactNode;
  /** The choices fold out under the row, in this many columns, instead of opening a dialog. */
  foldOut?: 2 | 3;
  /** What a part is called; 'Onderdeel' unless given. */
  partName?: string;
}

const FOLDED_VALUE_LENGTH = 15;

export function LineName({ line, partName = texts.part }: { line: UnpricedLine; partName?: string }): ReactElement {
  const { drawing, part, notice } = line;
  const assumed = assumedOf(line).length;
  const size = drawing?.width && drawing.height ? `${drawing.width} × ${drawing.height} mm` : '';
  const note = part
    ? [partName, part.code, part.length_mm && `${part.length_mm} mm`].filter(Boolean).join(' · ')
    : size;
  return (
    <span className="line-name">
      <span className="picture" aria-hidden="true">
        {drawing ? <DrawingView drawing={drawing} thumbnail /> : <Icon icon={part ? Puzzle : Package} />}
      </span>
      <span>
        {line.title}
        {note && <small className={part ? undefined : 'nowrap'}>{note}</small>}
        {assumed > 0 && <small data-tone="info">{texts.assumedCount(assumed)}</small>}
        {line.advice?.map((text) => (
          <small key={text} data-tone="warning">
            {text}
          </small>
        ))}
        {(notice || !line.makeable) && (
          <small data-tone={line.makeable ? 'warning' : 'danger'}>{notice ?? texts.unmakeable}</small>
        )}
      </span>
    </span>
  );
}

/** The stored lines of an order, lead, quote or assembly order. Put it in a `<Card flush>`. */
export function LinesTable<L extends UnpricedLine>(props: LinesTableProps<L>): ReactElement {
  const { lines, cents, columns = [], reference, quantity, actions, foldOut, partName, ...handlers } = props;
  const [openId, setOpenId] = useState<string | null>(null);
  const open = lines.find(({ id }) => id === openId);
  if (lines.length === 0) return <EmptyState icon={Package} title={texts.empty} />;

  const total = (line: L): number | null => {
    const unit = cents?.(line) ?? null;
    return unit === null ? null : unit * line.quantity;
  };
  const buttons = (line: L): ReactNode => (
    <>
      {actions?.(line)}
      <LineButtons compact line={line} {...handlers} />
    </>
  );
  return (
    <>
      <Table<L>
        label={texts.lines}
        rows={lines}
        rowKey={(line) => line.id}
        flagged={(line) => !line.makeable}
        columns={[
          { title: texts.product, cell: (line) => <LineName line={line} partName={partName} /> },
          {
            title: texts.reference,
            cell: reference ?? ((line) => line.reference || <span className="muted">{texts.none}</span>),
          },
          ...columns,
          { title: texts.quantity, align: 'right', cell: quantity ?? ((line) => line.quantity) },
          !!cents && {
            title: texts.unitPrice,
            // It gives way to the buttons.
            minor: !!handlers.onRemove,
            align: 'right',
            cell: (line) => <LinePrice line={line} cents={cents(line)} />,
          },
          !!cents && {
            title: texts.total,
            align: 'right',
            cell: (line) => <LinePrice line={line} cents={total(line)} />,
          },
        ]}
        actions={actions || Object.values(handlers).some(Boolean) ? buttons : undefined}
        onOpen={foldOut ? undefined : (line) => setOpenId(line.id)}
        expand={foldOut && ((line) => <LineDetails line={line} columns={foldOut} clipAt={FOLDED_VALUE_LENGTH} />)}
      />
      {open && <LineDialog line={open} onClose={() => setOpenId(null)} {...handlers} />}
    </>
  );
}
