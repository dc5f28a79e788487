import { type ReactElement, useState } from 'react';
import { MAX_REMARK } from '../../../../shared/api/limits.ts';
import type { DeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import type { Trial } from '../../../../shared/api/office/revise.ts';
import { totalOn } from '../../../../shared/pricing/bill.ts';
import { isUnanswered } from '../../../../shared/stores/refusals.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextArea } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { navigate } from '../../core/router.ts';
import { Card } from '../../kit/Card.tsx';
import { Form } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { RevisionChanges } from '../../orders/RevisionChanges.tsx';
import { PriceDialog } from './dialogs.tsx';
import type { Reviser } from './reviser.ts';
import { texts } from './texts.ts';

interface SaveCardProps {
  reviser: Reviser;
  order: DeskOrder;
  trial: Trial;
  onDiscard(): void;
}

/** The difference with the order as it is, and the way to make it so. */
export function SaveCard({ reviser, order, trial, onDiscard }: SaveCardProps): ReactElement {
  const { changes, asked, totals, problem } = trial;
  const [pricing, setPricing] = useState<Trial['asked'][number]>();
  const form = useForm({
    initial: { reason: '' },
    draft: `revision:${order.id}:${order.revision}`,
    async submit({ reason }, options): Promise<void> {
      const { number } = await reviser.save(reason, options).catch((error: unknown) => {
        // The price, or the order itself, may have changed.
        if (!isUnanswered(error)) void reviser.load();
        throw error;
      });
      toast.success(texts.saved(number));
      navigate(`/beheer/bestellingen?order=${order.id}`);
    },
  });
  return (
    <Card title={texts.revision(order.revision + 1)} subtitle={texts.hint} className="sticky">
      {changes.length > 0 && (
        <RevisionChanges
          changes={changes}
          before={order.totals.subtotal_cents}
          after={totalOn(totals, 'purchase_cents')}
        />
      )}
      {asked.map((item) => (
        <div key={item.key} className="row row-between">
          {texts.onRequest(item.label)}
          <Button small onClick={() => setPricing(item)}>
            {item.list_cents === null ? texts.givePrice : texts.changePrice}
          </Button>
        </div>
      ))}
      {problem && <Notice tone={changes.length > 0 ? 'warning' : 'info'}>{problem}</Notice>}
      {changes.length > 0 && (
        <Form form={form}>
          <TextArea label={texts.why} hint={texts.whyHint} rows={2} maxLength={MAX_REMARK} {...form.field('reason')} />
          <div className="row">
            <Button type="submit" variant="primary" disabled={!!problem} busy={form.busy}>
              {texts.save}
            </Button>
            <Button variant="ghost" onClick={onDiscard}>
              {texts.discard}
            </Button>
          </div>
        </Form>
      )}
      {pricing && <PriceDialog reviser={reviser} item={pricing} onClose={() => setPricing(undefined)} />}
    </Card>
  );
}
