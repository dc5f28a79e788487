import { Copy, FileText } from 'lucide';
import type { ReactElement } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { OrderDetails } from '../../../shared/api/orders/orders.ts';
import { cancelOrder, getOrder, getOrderPdf } from '../../../shared/api/orders/orders.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { confirm } from '../kit/confirm.tsx';
import { download } from '../kit/download.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { Slot } from '../kit/Slot.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useLiveQuery } from '../kit/useLiveQuery.ts';
import { OrderRequest } from './OrderRequest.tsx';
import { OrderView } from './OrderView.tsx';
import { texts } from './texts.ts';
import { useDuplicate } from './useDuplicate.ts';

interface OrderDialogProps {
  id: number;
  onChanged(): void;
  onClose(): void;
}

export function PdfButton({ id }: { id: number }): ReactElement {
  const { run, busy } = useAction(() => download(getOrderPdf, { id }));
  return (
    <Button icon={FileText} busy={busy} onClick={() => run()}>
      {texts.pdf}
    </Button>
  );
}

declare module '../core/extensions.ts' {
  interface Slots {
    'order.actions': { order: OrderDetails };
    'order.notices': { order: OrderDetails };
  }
}

export function OrderDialog({ id, onChanged, onClose }: OrderDialogProps): ReactElement {
  const query = useLiveQuery(getOrder, { id });
  const order = query.data;
  const duplicate = useDuplicate(id);
  const cancel = useAction(async (number: string) => {
    if (!(await confirm({ text: texts.cancelQuestion(number), danger: true }))) return;
    try {
      query.set(await api(cancelOrder, { id }));
      toast.success(texts.cancelled);
    } catch (error) {
      // It may have been confirmed in the meantime.
      query.reload();
      throw error;
    } finally {
      onChanged();
    }
  });

  const footer = order && (
    <>
      {order.cancellable && (
        <Button className="order-aside" variant="ghost" busy={cancel.busy} onClick={() => cancel.run(order.number)}>
          {texts.cancel}
        </Button>
      )}
      {order.imported && <p className="muted small order-aside">{texts.imported}</p>}
      <Slot name="order.actions" props={{ order }} />
      <PdfButton id={id} />
      {!order.imported && (
        <Button icon={Copy} busy={duplicate.busy} onClick={() => duplicate.run()}>
          {texts.duplicate}
        </Button>
      )}
    </>
  );
  const kind = order?.status === 'Offerte' ? texts.quote : texts.order;
  const missing = query.error instanceof ApiError && [404, 422].includes(query.error.status);
  return (
    <Dialog
      title={`${kind} ${order?.number ?? ''}`}
      size="large"
      className="order-dialog"
      onClose={onClose}
      footer={footer}
    >
      {missing ? (
        <Notice tone="warning">{texts.missing}</Notice>
      ) : (
        <Loaded query={query} lines={12} inline>
          {(details) => (
            <div className="stack">
              <Slot name="order.notices" props={{ order: details }} />
              <OrderRequest
                order={details}
                reload={query.reload}
                onChanged={(changed) => {
                  query.set(changed);
                  onChanged();
                }}
              />
              <OrderView order={details} />
            </div>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
