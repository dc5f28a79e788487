import { type ReactElement, useState } from 'react';
import { ApiError, newId } from '../../../../shared/api/client.ts';
import { REQUIRED } from '../../../../shared/api/fields.ts';
import { MAX_REFERENCE, MAX_REMARK, quantityError } from '../../../../shared/api/limits.ts';
import { type Line, PART } from '../../../../shared/api/line.ts';
import { MAX_CHARGE_LABEL, type Trial } from '../../../../shared/api/office/revise.ts';
import { Checkbox, TextField } from '../../../../widget/ui/Field.tsx';
import { PartField } from '../../catalogue/parts/PartField.tsx';
import { AmountField } from '../../kit/AmountField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { priceHint } from '../../requests/price-hint.ts';
import { deskTexts } from '../../requests/texts.ts';
import type { Reviser } from './reviser.ts';
import { texts } from './texts.ts';

interface DialogProps {
  reviser: Reviser;
  onClose(): void;
}

/** The server names a place in the whole proposal, which is no field of these forms. */
function asMessage(error: unknown): never {
  throw error instanceof ApiError && error.status === 422 ? new ApiError(409, { message: error.message }) : error;
}

export function ChargeDialog({ reviser, onClose }: DialogProps): ReactElement {
  const [id] = useState(newId);
  const form = useForm({
    initial: { label: '', cents: null as number | null, reason: '' },
    validate: ({ label, cents, reason }) => ({
      label: !label.trim() && REQUIRED,
      cents: !cents && REQUIRED,
      reason: !reason.trim() && REQUIRED,
    }),
    submit: (values) => reviser.addCharge({ ...values, id, cents: values.cents ?? 0 }).then(onClose, asMessage),
  });
  return (
    <FormDialog title={texts.addCharge} form={form} submitLabel={texts.take} onClose={onClose}>
      <TextField label={texts.label} maxLength={MAX_CHARGE_LABEL} {...form.field('label')} />
      <AmountField label={texts.amount} hint={texts.amountHint} negative {...form.field('cents')} />
      <TextField label={texts.reason} maxLength={MAX_REMARK} {...form.field('reason')} />
    </FormDialog>
  );
}

/** A part has no steps, so it needs no configurator. */
export function PartDialog({ reviser, line, onClose }: DialogProps & { line?: Line }): ReactElement {
  const [id] = useState(line?.id ?? newId());
  const form = useForm({
    initial: {
      code: line?.part?.code ?? '',
      length: `${line?.part?.length_mm ?? ''}`,
      quantity: `${line?.quantity ?? 1}`,
      reference: line?.reference ?? '',
    },
    validate: ({ code, length, quantity }) => ({
      code: !code.trim() && REQUIRED,
      length: !/^\d*$/.test(length.trim()) && texts.wholeLength,
      quantity: quantityError(Number(quantity)) ?? false,
    }),
    submit({ code, length, quantity, reference }) {
      const part = { code: code.trim(), length_mm: length.trim() ? Number(length) : null };
      const proposed = { id, product: PART, part, quantity: Number(quantity), reference, remark: line?.remark };
      return reviser.putLine(proposed).then(onClose, asMessage);
    },
  });
  return (
    <FormDialog
      title={line ? texts.editPart(line.title) : texts.addPart}
      form={form}
      submitLabel={texts.take}
      onClose={onClose}
    >
      <div className="fields">
        <PartField label={texts.article} describe={({ name }) => name} {...form.field('code')} />
        <TextField
          label={texts.length}
          hint={texts.lengthHint}
          unit="mm"
          inputMode="numeric"
          {...form.field('length')}
        />
        <TextField label={texts.quantity} inputMode="numeric" {...form.field('quantity')} />
        <TextField label={texts.reference} optional maxLength={MAX_REFERENCE} {...form.field('reference')} />
      </div>
    </FormDialog>
  );
}

export function PriceDialog({ reviser, item, onClose }: DialogProps & { item: Trial['asked'][number] }): ReactElement {
  const form = useForm({
    initial: { list_cents: item.list_cents, net: item.net },
    validate: ({ list_cents }) => ({ list_cents: list_cents === null && REQUIRED }),
    submit: ({ list_cents, net }) =>
      reviser.setPrice({ key: item.key, list_cents: list_cents ?? 0, net }).then(onClose, asMessage),
  });
  return (
    <FormDialog title={item.label} form={form} submitLabel={texts.take} onClose={onClose}>
      {item.reason && <p className="muted">{item.reason}</p>}
      <AmountField
        label={deskTexts.listPrice[item.kind]}
        hint={priceHint(item, form.values.list_cents, form.values.net)}
        {...form.field('list_cents')}
      />
      <Checkbox label={deskTexts.net} {...form.check('net')} />
    </FormDialog>
  );
}
