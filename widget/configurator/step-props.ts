import type { Refusal } from '../../shared/engine/configuration.ts';
import type { Answer, Step } from '../../shared/engine/product.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';

export interface StepProps {
  store: ConfiguratorStore;
  step: Step;
  /** What it held when it was opened. */
  answer: Answer | undefined;
  refusal: Refusal | null;
}
