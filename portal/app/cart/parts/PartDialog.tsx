import { type FocusEvent, type ReactElement, useState } from 'react';
import { MAX_PART_MM, MIN_PART_MM, quantityError } from '../../../../shared/api/limits.ts';
import { PART } from '../../../../shared/api/line.ts';
import type { Article } from '../../../../shared/api/lines/parts.ts';
import { readSize, type Typed } from '../../../../shared/engine/size-input.ts';
import { articlePrice } from '../../../../shared/pricing/parts.ts';
import { readQuantity } from '../../../../shared/stores/typed.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { LinePrice } from '../../kit/Price.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useDestination } from '../product/destination.ts';
import { texts } from './texts.ts';

interface PartDialogProps {
  article: Article;
  /** The price may have changed, or the part may be gone. */
  onRefused(): void;
  onClose(): void;
}

interface Added {
  quantity: number;
  length: number | null;
  /** With what the cart already had of it. */
  total: number;
}

function readLength(text: string): Typed<number> {
  const typed = readSize(text);
  if (typed.value === undefined) return typed;
  return typed.value < MIN_PART_MM || typed.value > MAX_PART_MM
    ? { error: texts.between(MIN_PART_MM, MAX_PART_MM) }
    : typed;
}

/** So that typing replaces the default. */
const selectAll = (event: FocusEvent<HTMLInputElement>): void => event.currentTarget.select();

function AddPart({
  article,
  onRefused,
  onClose,
  onAdded,
}: PartDialogProps & { onAdded(added: Added): void }): ReactElement {
  const { stores, addText = texts.add } = useDestination();
  const { cart } = stores;
  const byLength = article.unit === 'MM';
  const form = useForm({
    initial: { length: String(MIN_PART_MM), quantity: '1' },
    validate: (typed) => ({
      length: byLength && readLength(typed.length).error,
      quantity: quantityError(readQuantity(typed.quantity)),
    }),
    async submit(_, { idempotencyKey: id }): Promise<void> {
      const part = { code: article.code, length_mm: length };
      try {
        await cart.add([{ id, product: PART, part, quantity, expected_cents: cents }]);
      } catch (error) {
        onRefused();
        throw error;
      }
      onAdded({ quantity, length, total: cart.$change.get()?.line?.quantity ?? quantity });
    },
  });
  const quantity: number = readQuantity(form.values.quantity);
  const length: number | null = byLength ? (readLength(form.values.length).value ?? null) : null;
  const price = article.on_request || (byLength && length === null) ? null : articlePrice(article, length);
  const cents: number | null = price && (cart.vatIncluded ? price.consumer_cents : price.purchase_cents);

  return (
    <FormDialog title={article.name} form={form} submitLabel={addText} onClose={onClose}>
      <Facts
        facts={[
          [texts.code, article.code],
          [texts.category, article.category.join(' › ')],
          [texts.unit, article.per ? texts.soldPer(article.per) : texts.soldBy[article.unit]],
        ]}
      />
      {/* What may have arrived has merged with an equal part, so a retry must be of the same thing. */}
      <div className="fields">
        {byLength && (
          <TextField
            label={texts.length}
            unit="mm"
            inputMode="numeric"
            autoComplete="off"
            hint={texts.lengthHint(MIN_PART_MM, MAX_PART_MM)}
            onFocus={selectAll}
            readOnly={form.unanswered}
            {...form.field('length')}
          />
        )}
        <TextField
          label={texts.quantity}
          inputMode="numeric"
          autoComplete="off"
          onFocus={selectAll}
          readOnly={form.unanswered}
          {...form.field('quantity')}
        />
      </div>
      <dl className="totals" aria-live="polite">
        <div>
          <dt>{texts.unitPrice}</dt>
          <dd>
            <LinePrice line={article} cents={cents} />
          </dd>
        </div>
        <div>
          <dt>{texts.total(cart.vatIncluded)}</dt>
          <dd>
            <LinePrice line={article} cents={cents === null || quantityError(quantity) ? null : cents * quantity} />
          </dd>
        </div>
      </dl>
    </FormDialog>
  );
}

/** Asks how many and how long, adds the part to the cart or the open quote, and confirms it. */
export function PartDialog(props: PartDialogProps): ReactElement {
  const { article, onClose } = props;
  const { href, stores } = useDestination();
  const [added, setAdded] = useState<Added | null>(null);
  if (!added) return <AddPart {...props} onAdded={setAdded} />;
  const inQuote = stores.cart.vatIncluded;
  const footer = (
    <>
      <LinkButton href={href}>{inQuote ? texts.toQuote : texts.toCart}</LinkButton>
      <Button variant="primary" data-autofocus onClick={onClose}>
        {texts.goOn}
      </Button>
    </>
  );
  return (
    <Dialog title={inQuote ? texts.addedToQuote : texts.added} footer={footer} onClose={onClose}>
      <p>
        {added.quantity} × {article.name}
        {added.length && `, ${added.length} mm`}
      </p>
      {added.total > added.quantity && <p className="muted">{texts.inTotal(added.total)}</p>}
    </Dialog>
  );
}
