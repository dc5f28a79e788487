import { type ReactElement, type SyntheticEvent, useEffect, useState } from 'react';
import type { Offer } from '../../shared/engine/configuration.ts';
import type { Answer } from '../../shared/engine/product.ts';
import { readSize, type Typed } from '../../shared/engine/size-input.ts';
import { QUANTITY, REFERENCE } from '../../shared/stores/field-steps.ts';
import { asCentimetres, readQuantity } from '../../shared/stores/typed.ts';
import { useHost } from '../host.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/TextField.tsx';
import { type StepProps, titleOf } from './step-props.ts';

const VALIDATE_MS = 500;

interface TypedStepProps extends StepProps {
  offer: Exclude<Offer, { kind: 'choice' }>;
  onMeasure?: () => void;
}

interface Problem {
  message: string;
  /** Sizes that can be made instead. */
  instead: number[];
}

/** A step that takes a number or free text. */
export function TypedStep({ store, step, answer, refusal, offer, onMeasure }: TypedStepProps): ReactElement {
  const { texts } = useHost();
  const range = offer.kind === 'number' ? { min: offer.min, max: offer.max } : null;
  const [text, setText] = useState(`${answer ?? (offer.kind === 'number' ? offer.preselected : '') ?? ''}`);
  const [problem, setProblem] = useState<Problem | null>(null);
  const { code, unit } = step;

  function read(typed: string): Typed<Answer> {
    if (!range) return { value: typed };
    return code === QUANTITY ? { value: readQuantity(typed) } : readSize(typed, unit ?? '');
  }

  function check(): Problem | null {
    const { value, error = '', ...rest } = read(text);
    if (value === undefined) {
      const meant = 'suggestion' in rest ? [Number(rest.suggestion)] : [];
      return { message: meant.length || !range ? error : fillIn(texts.range, range), instead: meant };
    }
    const refused = store.refuse(value);
    if (!refused) return null;
    const meant = asCentimetres(Number(value), unit, offer);
    const inCentimetres = meant && !store.refuse(meant) ? [meant] : [];
    const notes = [refused.reason, refused.cause, inCentimetres[0] && texts.centimetres];
    return {
      message: notes.filter(Boolean).join('\n'),
      instead: [...new Set([...inCentimetres, ...(refused.nearest ?? [])])],
    };
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it checks the text, once typing has stopped
  useEffect(() => {
    const timer = setTimeout(() => text && setProblem(check()), VALIDATE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  function type(typed: string): void {
    const { value } = read(typed);
    setText(typed);
    setProblem(null);
    // The first digits of a size are no size to draw.
    store.preview(
      code !== QUANTITY && range && !(Number(value) >= range.min && Number(value) <= range.max) ? undefined : value,
    );
  }

  function confirm(event: SyntheticEvent): void {
    event.preventDefault();
    const { value } = read(text);
    const found = check();
    setProblem(found);
    if (!found && value !== undefined) store.answer(value);
  }

  return (
    <form onSubmit={confirm} noValidate>
      <TextField
        className="typed"
        label={titleOf(step, texts)}
        hideLabel
        unit={unit}
        inputMode={range ? 'numeric' : undefined}
        enterKeyHint="next"
        autoComplete="off"
        placeholder={
          range
            ? fillIn(texts.bounds, range)
            : code === REFERENCE && !store.stores.referenceRequired
              ? texts.optional
              : step.placeholder
        }
        hint={
          code === REFERENCE
            ? texts.referenceHint
            : range && code !== QUANTITY && `${range.min} – ${range.max} ${unit ?? ''}`
        }
        error={problem?.message ?? refusal?.reason}
        value={text}
        onValue={type}
      />
      <div className="row">
        <Button type="submit" variant="primary" part="next">
          {texts.next}
        </Button>
        {problem?.instead.map((size) => (
          <Button key={size} onClick={() => (store.refuse(size) ? type(`${size}`) : store.answer(size))}>
            {fillIn(texts.take, { size: `${size} ${unit ?? ''}` })}
          </Button>
        ))}
        {onMeasure && <Button onClick={onMeasure}>{texts.measure}</Button>}
      </div>
    </form>
  );
}
