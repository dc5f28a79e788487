import { Copy, Pencil, ShoppingBag, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MOUNTINGS } from '../../shared/api/mounting.ts';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { CartLine } from '../../shared/stores/ports.ts';
import { STORE_TEXTS } from '../../shared/stores/texts.ts';
import { SummaryList } from '../SummaryList.tsx';
import { leadTime } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { DrawingView } from '../ui/DrawingView.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Money } from '../ui/Money.tsx';
import { Notice } from '../ui/Notice.tsx';
import { QuantityField } from './QuantityField.tsx';
import type { Brief } from './tell-apart.ts';
import { useCartHost } from './use-cart-host.ts';

interface CartRowProps {
  line: CartLine;
  brief: Brief | undefined;
  cart: CartStore;
  /** Its copy is on the way, so a second tap makes no other. */
  copying: boolean;
  onEdit: () => void;
  onDuplicate: () => void;
  onRemove: () => void;
}

export function CartRow(props: CartRowProps): ReactElement {
  const { line, brief, cart, copying, onEdit, onDuplicate, onRemove } = props;
  const cents = cart.unitCents(line);
  const { texts } = useCartHost();
  const [details, setDetails] = useState(false);
  const { title, reference, quantity, drawing, part, mounting, makeable, notice, summary } = line;
  const entries = mounting
    ? [{ code: '', title: STORE_TEXTS.mounting, value: MOUNTINGS[mounting] }, ...summary]
    : summary;
  const actions = [
    !part && ([texts.change, Pencil, onEdit] as const),
    !part && makeable && ([texts.duplicate, Copy, onDuplicate] as const),
    [texts.remove, Trash2, onRemove] as const,
  ].filter((action) => !!action);

  return (
    <tr part="line">
      <td>
        <button type="button" className="product" aria-haspopup="dialog" onClick={() => setDetails(true)}>
          <span className="thumb" aria-hidden="true">
            {drawing ? <DrawingView drawing={drawing} thumbnail /> : <Icon icon={ShoppingBag} />}
          </span>
          <span>
            <strong>{title}</strong>
            <small>{brief?.size}</small>
            <small>{!!line.lead_days && leadTime(texts, line.lead_days)}</small>
            {brief?.marks.map((mark) => (
              <small key={mark}>{mark}</small>
            ))}
          </span>
        </button>
        {notice && <Notice tone={makeable ? 'info' : 'warning'}>{notice}</Notice>}
        {line.advice?.map((text) => (
          <Notice key={text} tone="warning">
            {text}
          </Notice>
        ))}
        <slot name={`line-${line.id}`}>{line.remark && <p className="muted small">{line.remark}</p>}</slot>
        {details && (
          <Dialog
            title={reference ? `${title}: ${reference}` : title}
            size={drawing ? 'large' : undefined}
            onClose={() => setDetails(false)}
            footer={actions.map(([label, icon, act]) => (
              <Button
                key={label}
                icon={icon}
                onClick={() => {
                  setDetails(false);
                  act();
                }}
              >
                {label}
              </Button>
            ))}
          >
            <div className="details">
              {drawing && (
                <div className="drawing">
                  <DrawingView drawing={drawing} />
                </div>
              )}
              <SummaryList entries={entries} />
            </div>
          </Dialog>
        )}
      </td>
      <td className={reference ? undefined : 'none'}>{reference || texts.noReference}</td>
      <td>
        <QuantityField cart={cart} line={line} />
      </td>
      <td data-label={texts.unitPrice}>{cents === null && makeable ? texts.onRequest : <Money cents={cents} />}</td>
      <td>
        <Money cents={cents && cents * quantity} />
      </td>
      <td>
        {actions.map(([label, icon, act]) => (
          <Button
            key={label}
            variant="ghost"
            small
            icon={icon}
            label={label}
            busy={copying && act === onDuplicate}
            onClick={act}
          />
        ))}
      </td>
    </tr>
  );
}
