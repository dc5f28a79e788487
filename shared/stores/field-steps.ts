import { MAX_QUANTITY, MAX_REFERENCE, quantityError } from '../api/limits.ts';
import { MOUNTINGS } from '../api/mounting.ts';
import type { Offer, Refusal, StepState } from '../engine/configuration.ts';
import type { PublicProduct, Step } from '../engine/product.ts';
import type { LineFields } from './ports.ts';
import type { Stores } from './stores.ts';
import { STORE_TEXTS } from './texts.ts';

/** The fields of a line that look like steps. The `@` keeps their codes apart from a catalogue's. */
export const MOUNTING = '@mounting';
export const REFERENCE = '@reference';
export const QUANTITY = '@quantity';

export interface FieldStep {
  field: keyof LineFields;
  step: Step;
  offer: Offer;
}

const mountings = Object.entries(MOUNTINGS).map(([code, title]) => ({ code, title }));

export const FIELD_STEPS = {
  [MOUNTING]: {
    field: 'mounting',
    step: { code: MOUNTING, title: STORE_TEXTS.mounting, type: '2', options: mountings },
    offer: { kind: 'choice', options: mountings.map((option) => ({ option, enabled: true })) },
  },
  [REFERENCE]: {
    field: 'reference',
    step: { code: REFERENCE, title: STORE_TEXTS.reference, type: '1', text: true },
    offer: { kind: 'text' },
  },
  [QUANTITY]: {
    field: 'quantity',
    step: { code: QUANTITY, title: STORE_TEXTS.quantity, type: '1' },
    offer: { kind: 'number', min: 1, max: MAX_QUANTITY },
  },
} satisfies Record<string, FieldStep>;

export function fieldStep(code: string): FieldStep | undefined {
  return code[0] === '@' ? FIELD_STEPS[code as keyof typeof FIELD_STEPS] : undefined;
}

export function fieldError(
  code: string,
  { reference, quantity }: LineFields,
  referenceRequired?: boolean,
): string | null {
  if (code === QUANTITY) return quantityError(quantity);
  if (code !== REFERENCE) return null;
  if (reference.length > MAX_REFERENCE) return STORE_TEXTS.referenceTooLong(MAX_REFERENCE);
  return referenceRequired && !reference.trim() ? STORE_TEXTS.referenceRequired : null;
}

export function fieldRefusal(stores: Stores, code: string, fields: LineFields): Refusal | null {
  const reason = fieldError(code, fields, stores.referenceRequired);
  return reason ? { code, reason } : null;
}

/** A product's steps, between the fields that are asked here. Those that were `confirmed` count while they are valid. */
export function withFieldSteps(
  stores: Stores,
  product: PublicProduct,
  steps: StepState[],
  fields: LineFields,
  confirmed: string[],
): StepState[] {
  const own = (code: keyof typeof FIELD_STEPS): StepState => {
    const { step, field } = FIELD_STEPS[code];
    const valid = confirmed.includes(code) && !fieldRefusal(stores, code, fields);
    return { step, status: valid ? 'answered' : 'waiting', answer: fields[field] ?? undefined };
  };
  return [
    ...(stores.asksMounting && product.asks_mounting ? [own(MOUNTING)] : []),
    ...steps,
    ...(stores.cart ? [own(REFERENCE), own(QUANTITY)] : []),
  ];
}
