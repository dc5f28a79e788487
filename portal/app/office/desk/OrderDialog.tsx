import { useStore } from '@nanostores/react';
import { Factory, FileText, Printer, ScrollText } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { getDeskConfirmation, getDeskOrder, getProductionSheet } from '../../../../shared/api/office/desk-orders.ts';
import { mayRevise } from '../../../../shared/orders/revisions.ts';
import { AWAITING_MEASURES, AWAITING_PRICE, NOT_TO_MAKE } from '../../../../shared/orders/status.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { $route, setQuery } from '../../core/router.ts';
import { useSettings } from '../../core/settings.ts';
import { download } from '../../kit/download.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { OrderView } from '../../orders/OrderView.tsx';
import { ConfirmButton } from './columns.tsx';
import { StatusDialog } from './StatusDialog.tsx';
import { texts } from './texts.ts';

export function openOrder({ id }: { id: number }): void {
  setQuery({ order: id }, { replace: false });
}

/** The order that the address names, over whichever page shows it. */
export function OpenedOrder({ onChanged }: { onChanged(): void }): ReactNode {
  const id = Number(useStore($route).query.get('order'));
  return id > 0 && <OrderDialog key={id} id={id} onChanged={onChanged} />;
}

function OrderDialog({ id, onChanged }: { id: number; onChanged(): void }): ReactElement {
  const query = useQuery(getDeskOrder, { id });
  const order = query.data;
  const workshop = useSettings()?.workshop !== 'off';
  const [editing, setEditing] = useState(false);
  const sheet = useAction(() => download(getProductionSheet, { id }));
  const confirmation = useAction(() => download(getDeskConfirmation, { id }));
  function changed(): void {
    query.reload();
    onChanged();
  }

  const related = order && (
    <div className="row">
      <Button small icon={FileText} busy={confirmation.busy} onClick={() => confirmation.run()}>
        {texts.confirmation}
      </Button>
      {!NOT_TO_MAKE.includes(order.status) && (
        <>
          <Button small icon={Printer} busy={sheet.busy} onClick={() => sheet.run()}>
            {texts.sheet}
          </Button>
          {workshop && (
            <LinkButton small icon={Factory} href={`/beheer/werkplaats/${id}`}>
              {texts.workshop}
            </LinkButton>
          )}
        </>
      )}
      <LinkButton
        small
        icon={ScrollText}
        href={`/beheer/logboek?action=order&search=${encodeURIComponent(order.number)}`}
      >
        {texts.log}
      </LinkButton>
    </div>
  );
  const footer = order && (
    <>
      {mayRevise(order) && <LinkButton href={`/beheer/bestellingen/${id}/wijzigen`}>{texts.revise}</LinkButton>}
      <Button variant={order.status === 'Nieuw' ? undefined : 'primary'} onClick={() => setEditing(true)}>
        {texts.edit}
      </Button>
      <ConfirmButton order={order} onDone={changed} />
    </>
  );
  return (
    <>
      <Dialog
        title={`${texts.order} ${order?.number ?? ''}`}
        size="large"
        onClose={() => setQuery({ order: null })}
        footer={footer}
      >
        <Loaded query={query} lines={12} inline>
          {(details) => (
            <div className="stack">
              {related}
              {details.status === AWAITING_MEASURES && <Notice tone="warning">{texts.awaiting}</Notice>}
              {details.status === AWAITING_PRICE && (
                <Notice
                  tone="warning"
                  action={
                    <LinkButton small href={`/beheer/prijsaanvragen?aanvraag=${details.price_request?.id}`}>
                      {texts.toRequest}
                    </LinkButton>
                  }
                >
                  {texts.awaitingPrice}
                </Notice>
              )}
              <OrderView order={details} />
            </div>
          )}
        </Loaded>
      </Dialog>
      {editing && order && <StatusDialog order={order} onChanged={changed} onClose={() => setEditing(false)} />}
    </>
  );
}
