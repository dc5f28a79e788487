import { type ReactElement, useState } from 'react';
import { type DeskOrder, updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import {
  AWAITING_MEASURES,
  AWAITING_PRICE,
  ORDER_STATUSES,
  type OrderStatus,
  RUNNING,
} from '../../../../shared/orders/status.ts';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { DateField } from '../../kit/DateField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { labels, texts } from './texts.ts';

interface StatusDialogProps {
  order: DeskOrder;
  onChanged(): void;
  onClose(): void;
}

export function StatusDialog({ order, onChanged, onClose }: StatusDialogProps): ReactElement {
  const [initial] = useState({
    status: order.status,
    status_isp: order.status_isp ?? '',
    order_id_isp: order.order_id_isp ?? '',
    delivery_date_isp: order.delivery_date_isp ?? '',
    delivery_condition: order.delivery_condition ?? '',
    invoice_number: order.invoice_number ?? '',
  });
  const form = useForm({
    initial,
    async submit(values, { edited }): Promise<void> {
      const { status } = values;
      const moved = status !== initial.status;
      const question = { text: texts.finalQuestion(order.number, status), danger: status === 'Geannuleerd' };
      if (moved && !RUNNING.includes(status) && !(await confirm(question))) return;
      // A new status empties the supplier's own word for it, so those two are one choice, made on the status shown.
      const restated = moved || values.status_isp !== initial.status_isp;
      const block = edited(({ status: _, status_isp: __, ...rest }) => ({
        ...rest,
        delivery_date_isp: rest.delivery_date_isp || null,
      }));
      const stated = { status: moved ? (status as OrderStatus) : undefined, status_isp: values.status_isp };
      const input = { ...block, ...(restated && { ...stated, seen_status: order.status }), id: order.id };
      await api(updateDeskOrder, input).finally(onChanged);
      toast.success(texts.saved);
      onClose();
    },
  });
  const known = ORDER_STATUSES.filter((status) => order.next_statuses.includes(status) || status === order.status);
  const statuses = new Set([...known, order.status, form.values.status]);
  const waits = { [AWAITING_MEASURES]: texts.awaiting, [AWAITING_PRICE]: texts.awaitingPrice }[order.status];
  return (
    <FormDialog title={texts.edit} form={form} onClose={onClose}>
      <p className="muted">{waits ?? texts.editHint}</p>
      <div className="fields">
        <Select
          label={labels.status}
          {...form.field('status')}
          onValue={(status) => form.set({ status, status_isp: status === initial.status ? initial.status_isp : '' })}
        >
          {[...statuses].map((status) => (
            <option key={status}>{status}</option>
          ))}
        </Select>
        {!waits && (
          <>
            <TextField label={texts.ownStatus} hint={texts.ownStatusHint} {...form.field('status_isp')} />
            <DateField label={labels.deliveryDate} {...form.field('delivery_date_isp')} />
            <TextField label={labels.condition} {...form.field('delivery_condition')} />
            <TextField label={labels.supplierId} hint={texts.supplierIdHint} {...form.field('order_id_isp')} />
            <TextField label={labels.invoice} {...form.field('invoice_number')} />
          </>
        )}
      </div>
    </FormDialog>
  );
}
