import { type ReactElement, useState } from 'react';
import { quantityError } from '../../../shared/api/limits.ts';
import type { Line } from '../../../shared/api/line.ts';
import { MOUNTINGS, type Mounting } from '../../../shared/api/mounting.ts';
import { priceFollows } from '../../../shared/offline/marks.ts';
import type { LineFields } from '../../../shared/quotes/values.ts';
import { readQuantity } from '../../../shared/stores/typed.ts';
import { Select, TextField } from '../../../widget/ui/Field.tsx';
import { useHold } from '../kit/holds.ts';
import { type LineActions, LineButtons } from '../kit/LineDetails.tsx';
import { LineName } from '../kit/LinesTable.tsx';
import { LinePrice } from '../kit/Price.tsx';
import { ReferenceField } from './ReferenceField.tsx';
import { productTexts as texts } from './texts.ts';
import { RateSelect } from './VatRate.tsx';

interface EditableLineProps {
  line: Line;
  asksMounting: boolean;
  /** The company's VAT rate, or null to leave the field for another one out. */
  standardRate: number | null;
  actions: LineActions<Line>;
  onOpen(): void;
  /** What was typed may be saved without waiting. */
  onDone(): void;
  onChange(fields: Partial<LineFields>): void;
  errorAt(field: keyof LineFields): string | false | null | undefined;
}

export function EditableLine({
  line,
  asksMounting,
  standardRate,
  actions,
  onOpen,
  onChange: change,
  errorAt,
  onDone,
}: EditableLineProps): ReactElement {
  const { reference, quantity, mounting, consumer_cents: cents } = line;
  // What is no quantity stays in the field, and is not saved.
  const [typed, setTyped] = useState<string | null>(null);
  const error = typed === null ? null : quantityError(readQuantity(typed));
  const quantityRef = useHold<HTMLInputElement>('field', error !== null);

  function typeQuantity(text: string): void {
    setTyped(text);
    if (!quantityError(readQuantity(text))) change({ quantity: readQuantity(text) });
  }
  return (
    <li data-flagged={!line.makeable}>
      <div className="quote-line-head">
        <button type="button" className="row-link" aria-haspopup="dialog" onClick={onOpen}>
          <LineName line={line} />
        </button>
        <div className="quote-line-price">
          <LinePrice line={line} cents={cents === null ? null : cents * quantity} />
          {!priceFollows(line) && (
            <span className="muted small">
              {texts.unitPrice} <LinePrice line={line} cents={cents} />
            </span>
          )}
        </div>
      </div>
      <div className="quote-line-fields">
        <ReferenceField
          error={errorAt('reference')}
          value={reference}
          onValue={(value) => change({ reference: value })}
          onDone={onDone}
        />
        {asksMounting && (
          <Select
            className="quote-line-mounting"
            label={texts.mounting}
            error={errorAt('mounting')}
            value={mounting ?? ''}
            onValue={(value) => change({ mounting: value as Mounting })}
          >
            <option value="" disabled>
              {texts.choose}
            </option>
            {Object.entries(MOUNTINGS).map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {standardRate !== null && (
          <RateSelect
            standard={standardRate}
            value={line.chosen_vat_percent}
            error={errorAt('chosen_vat_percent')}
            onValue={(chosen_vat_percent) => {
              change({ chosen_vat_percent });
              onDone();
            }}
          />
        )}
        <TextField
          className="quote-line-quantity"
          label={texts.quantity}
          inputMode="numeric"
          autoComplete="off"
          value={typed ?? quantity}
          error={error ?? errorAt('quantity')}
          ref={quantityRef}
          onValue={typeQuantity}
          onBlur={() => error || setTyped(null)}
        />
        <div className="quote-line-buttons">
          <LineButtons compact line={line} {...actions} />
        </div>
      </div>
    </li>
  );
}
