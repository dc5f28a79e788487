import { only } from '../api/values.ts';
import type { Configuration, StepState } from '../engine/configuration.ts';
import type { Answers } from '../engine/product.ts';
import { fieldStep } from './field-steps.ts';

/** Whether a step is left out of the questions. One for the trade is asked after all when it has nothing to assume. */
export const isExtra = (short: boolean, { step, status }: StepState): boolean =>
  short && status !== 'open' && !!(step.trade_only || fieldStep(step.code));

/** The steps whose answer was taken for the consumer; undefined when there are none, as on a line. */
export function assumedIn({ steps }: Configuration): string[] | undefined {
  const codes = steps.flatMap(({ step, defaulted }) => (defaulted ? step.code : []));
  return codes[0] ? codes : undefined;
}

/** A line's answers without those that were assumed, so that these are worked out again. */
export const givenIn = ({ answers = {}, assumed }: { answers?: Answers; assumed?: string[] }): Answers =>
  only(answers, (code) => !assumed?.includes(`${code}`)) as Answers;
