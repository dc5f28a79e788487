import type { Refusal } from '../../shared/engine/configuration.ts';
import type { Answer, Step } from '../../shared/engine/product.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { QUANTITY, REFERENCE } from '../../shared/stores/field-steps.ts';
import type { Texts } from '../texts.ts';

export interface StepProps {
  store: ConfiguratorStore;
  step: Step;
  /** What it held when it was opened. */
  answer: Answer | undefined;
  refusal: Refusal | null;
}

/** A page can rename the two steps that are ours and not the catalogue's. */
export function titleOf({ code, title }: Step, texts: Texts): string {
  return code === REFERENCE ? texts.reference : code === QUANTITY ? texts.quantity : title;
}
