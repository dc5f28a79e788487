import type { ReactElement } from 'react';
import * as calls from '../../../../shared/api/closing/measuring.ts';
import { isEmpty } from '../../../../shared/api/values.ts';
import { FOLLOWS_TEXT, priceFollows } from '../../../../shared/offline/marks.ts';
import { signedEuro } from '../../../../shared/pricing/signed-euro.ts';
import { isUnanswered } from '../../../../shared/stores/refusals.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { Changes } from '../../lines/sizes/Changes.tsx';
import { SizeFields, useTypedSizes } from '../../lines/sizes/SizeFields.tsx';
import { measuringTexts as texts } from '../texts.ts';

interface SizesDialogProps {
  order: calls.Measuring;
  line: calls.MeasuredLine;
  /** The order has changed since it was read. */
  onOutdated(): void;
  onClose(saved?: calls.Measuring): void;
}

export function SizesDialog({ order: { id, version }, line, onOutdated, onClose }: SizesDialogProps): ReactElement {
  const sizes = useTypedSizes();
  const named = { id, line_id: line.id };
  const { answers, errors } = sizes;

  const form = useForm({
    initial: { quantity: String(line.quantity) },
    async submit({ quantity }, options): Promise<void> {
      const now = sizes.settle();
      if (!now) return;
      // Enter can come before the check of the last digit.
      const tried = current ? result : (await api(calls.trySizes, { ...named, answers: now })).line;
      if (!tried) return;
      const correction = {
        answers: tried.answers,
        quantity: Number(quantity),
        expected_cents: tried.consumer_cents ?? undefined,
      };
      const saved = await api(calls.correctSizes, { ...named, version, ...correction }, options).catch((error) => {
        // What was typed stays, over the sizes of this moment.
        if (!isUnanswered(error)) for (const reload of [onOutdated, trial.reload]) reload();
        throw error;
      });
      onClose(saved);
      toast.success(texts.saved);
    },
  });

  const count: number = Math.min(Number(form.values.quantity), line.quantity);
  const trial = useQuery(calls.trySizes, { ...named, answers, quantity: count });
  const current: boolean = sizes.settled && !trial.loading && trial.error === undefined;
  const result: calls.MeasuredLine | null | undefined = Object.keys(errors).length === 0 ? trial.data?.line : null;
  const counts = Array.from({ length: Math.min(line.quantity - 1, 50) }, (_, index) => index + 1);
  return (
    <FormDialog
      title={[line.title, line.reference].filter(Boolean).join(' · ')}
      submitLabel={texts.save}
      form={{ ...form, atRisk: form.atRisk || !isEmpty(sizes.typed) }}
      onClose={() => onClose()}
    >
      <Loaded query={trial} lines={4} inline>
        {({ fields, charge_changes, problem }) => (
          <>
            <div className="fields">
              <SizeFields fields={fields} sizes={sizes} />
              {counts.length > 0 && (
                <Select label={texts.appliesTo} {...form.field('quantity')}>
                  <option value={line.quantity}>{texts.all(line.quantity)}</option>
                  {counts.map((count) => (
                    <option key={count} value={count}>
                      {texts.some(count, line.quantity)}
                    </option>
                  ))}
                </Select>
              )}
            </div>
            {problem && <Notice tone="danger">{problem}</Notice>}
            <div className="stack measuring-result" role="status" aria-busy={!current}>
              <Changes changes={result?.changes ?? []} />
              <p className="row row-between">
                {texts.perUnit}
                <strong>
                  {priceFollows(result ?? undefined)
                    ? FOLLOWS_TEXT
                    : result
                      ? signedEuro(result.on_request ? null : result.difference_cents)
                      : '–'}
                </strong>
              </p>
              {(result ? charge_changes : []).map(({ label, reason, difference_cents }) => (
                <p key={label} className="row row-between small">
                  <span>
                    {label} <span className="muted">{reason}</span>
                  </span>
                  <strong>{signedEuro(difference_cents)}</strong>
                </p>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
