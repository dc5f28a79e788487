import type { ReactElement } from 'react';
import type { AssemblyLine } from '../../../shared/api/assembly/assembly-order.ts';
import { orderReplacement, tryReplacement } from '../../../shared/api/assembly/replacements.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { quantityError } from '../../../shared/api/limits.ts';
import { isEmpty } from '../../../shared/api/values.ts';
import { totalOn } from '../../../shared/pricing/bill.ts';
import { readQuantity } from '../../../shared/stores/typed.ts';
import { lineName } from '../../../shared/text/names.ts';
import { TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { FormDialog } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Price } from '../kit/Price.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { Changes } from '../lines/sizes/Changes.tsx';
import { SizeFields, useTypedSizes } from '../lines/sizes/SizeFields.tsx';
import type { JobDialogProps } from './job-props.ts';
import { productTexts as texts } from './texts.ts';

export function ReplaceDialog({ job, line, onSaved, onClose }: JobDialogProps & { line: AssemblyLine }): ReactElement {
  const sizes = useTypedSizes();
  const named = { id: job.id, line_id: line.id };
  const left = line.quantity - line.replaced;

  const form = useForm({
    initial: { quantity: String(left) },
    validate: ({ quantity }) => ({ quantity: quantityError(readQuantity(quantity)) }),
    async submit({ quantity }, options): Promise<void> {
      // It costs money, so Enter before the price is on screen only works that price out.
      if (!sizes.settle() || !current || !result) return;
      const order = {
        answers: result.answers,
        quantity: readQuantity(quantity),
        expected_subtotal_cents: totalOn(result.totals, 'purchase_cents'),
      };
      const saved = await api(orderReplacement, { ...named, ...order }, options).catch((error: unknown) => {
        trial.reload();
        throw error;
      });
      onSaved(saved);
      toast.success(texts.ordered);
      onClose();
    },
  });
  const count: number = readQuantity(form.values.quantity);
  const trial = useQuery(tryReplacement, {
    ...named,
    answers: sizes.answers,
    quantity: quantityError(count) ? 1 : count,
  });
  const current: boolean = sizes.settled && !trial.loading && trial.error === undefined;
  const result: OutputOf<typeof tryReplacement>['order'] | undefined =
    Object.keys(sizes.errors).length === 0 && !quantityError(count) ? trial.data?.order : null;
  return (
    <FormDialog
      title={texts.reorderTitle(lineName(line))}
      submitLabel={texts.place}
      form={{ ...form, atRisk: form.atRisk || !isEmpty(sizes.typed) }}
      onClose={onClose}
    >
      <p className="muted">{texts.reorderHint}</p>
      <Loaded query={trial} lines={4} inline>
        {({ fields, problem }) => (
          <>
            <div className="fields">
              <SizeFields fields={fields} sizes={sizes} />
              {left > 1 && <TextField label={texts.quantity} inputMode="numeric" {...form.field('quantity')} />}
            </div>
            {problem && <Notice tone="danger">{problem}</Notice>}
            <div className="stack assembly-panel" role="status" aria-busy={!current}>
              <Changes changes={result?.changes ?? []} />
              {result?.charges.map(({ key, label, reason, purchase_cents }) => (
                <p key={key} className="row row-between small">
                  <span>
                    {label} <span className="muted">{reason}</span>
                  </span>
                  <Price cents={purchase_cents} />
                </p>
              ))}
              <p className="row row-between">
                {texts.purchase}
                <strong>{result ? <Price cents={totalOn(result.totals, 'purchase_cents')} /> : '–'}</strong>
              </p>
            </div>
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
