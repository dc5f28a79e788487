// What the package exports as `lamel/engine`. A name that was released here stays.

export type {
  Configuration,
  Engine,
  Offer,
  OfferedOption,
  Refusal,
  ResolveOptions,
  StepState,
  SummaryEntry,
  Verdict,
} from './configuration.ts';
export { createEngine } from './engine.ts';
export type { Answer, Answers, PublicProduct, Step, StepOption } from './product.ts';
export { standardColour } from './ral.ts';
export { leadDays, summarise } from './summary.ts';
