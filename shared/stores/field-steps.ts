import { MAX_QUANTITY, MAX_REFERENCE, quantityError } from '../api/limits.ts';
import { MOUNTINGS } from '../api/mounting.ts';
import type { Offer } from '../engine/configuration.ts';
import type { Step } from '../engine/product.ts';
import type { LineFields } from './ports.ts';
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
  referenceRequired = false,
): string | null {
  if (code === QUANTITY) return quantityError(quantity);
  if (code !== REFERENCE) return null;
  if (reference.length > MAX_REFERENCE) return STORE_TEXTS.referenceTooLong(MAX_REFERENCE);
  return referenceRequired && !reference.trim() ? STORE_TEXTS.referenceRequired : null;
}
