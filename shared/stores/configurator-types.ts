import type { ReadableAtom } from 'nanostores';
import type { Explanation } from '../api/lines/explain.ts';
import type { ProductCard } from '../api/lines/products.ts';
import type { Configuration, Guide, Offer, Refusal, StepState } from '../engine/configuration.ts';
import type { Answer, Answers } from '../engine/product.ts';
import type { Failure } from './failure.ts';
import type { CartLine, LineFields, Unfinished } from './ports.ts';
import type { OptionPrices, PriceState, PriceTracker } from './price.ts';
import type { Stores } from './stores.ts';

/** Where to begin: at the product picker, a product (perhaps with answers), or a copy of the line with `lineId`. */
export interface Start extends Unfinished {
  product?: string | null;
  lineId?: string | null;
}

export interface ConfiguratorState {
  status: 'loading' | 'picking' | 'ready' | 'failed';
  /** Why loading or adding failed. */
  failure: Failure | null;
  /** What the visitor can pick from, when no product was given. */
  cards: ProductCard[];
  engine: Guide | null;
  configuration: Configuration | null;
  fields: LineFields;
  /** The product's steps between the fields that look like steps. */
  steps: StepState[];
  /** The product has steps for the trade, and they are assumed. Its fields are then no questions either. */
  short: boolean;
  /** The step on screen; null when all are done. */
  active: { code: string; offer: Offer } | null;
  /** Why the active step did not take its answer. */
  refusal: Refusal | null;
  /** The answers that the last change, or a newer catalogue, did away with. */
  cleared: Refusal[];
  /** The id of the line that is being edited. */
  editing: string | null;
  submitting: boolean;
  /** Counts the times that the answers were replaced, so that the open step drops what was typed. */
  round: number;
  /** The choices of the line that was just added. */
  added: Answers | null;
  autosave: 'saving' | 'saved' | 'failed' | null;
}

/** What the files of the store share. */
export interface Context extends PriceTracker {
  stores: Stores;
  /** Asks consumers the steps for the trade too. */
  everyStep: boolean;
  get(): ConfiguratorState;
  set(changes: Partial<ConfiguratorState>): void;
  /** Another object after each start, so that an answer for an earlier product can be dropped. */
  started(): Start;
  /** The line that is being edited, as it was then. */
  opened(): CartLine | undefined;
}

export interface ConfiguratorStore {
  stores: Stores;
  $state: ReadableAtom<ConfiguratorState>;
  $price: ReadableAtom<PriceState>;
  $options: ReadableAtom<OptionPrices>;
  /** The value that is being tried in the active step, with what would be assumed from it, for the drawing. */
  $preview: ReadableAtom<Answers>;
  /** Counts the lines that were added or saved. */
  $submitted: ReadableAtom<number>;
  /** Never rejects: a failure shows in the state. */
  start(start?: Start): Promise<void>;
  /** Repeats what failed: loading, pricing or saving. */
  retry(): void;
  /** The lines of the price on screen. */
  explain(): Promise<Explanation> | undefined;
  /** Clears all answers. */
  restart(): void;
  /** Begins again with the choices of the line that was just added, and asks for new sizes. */
  repeat(): void;
  /** Opens an answered step, or without a code the first open one. */
  open(code?: string): void;
  back(): void;
  preview(value?: Answer): void;
  refuse(value: Answer): Refusal | null;
  /** Answers the active step. */
  answer(value: Answer): void;
  /** Answers the active step, and takes the pre-selection of each later one, up to a step that has none. */
  answerWithDefaults(value: Answer): void;
  /** Answers several steps at once. */
  fill(answers: Answers): void;
  setFields(fields: Partial<LineFields>): void;
  /** Whether the product on screen is finished and priced, and has a place to go. */
  canSubmit(): boolean;
  /** Whether closing now would throw away something that the user entered. */
  isChanged(): boolean;
  /** Adds the line, or saves the edited one. Never rejects. */
  submit(origin?: unknown): Promise<void>;
  /** Autosaves now; call it before leaving. */
  flush(): void;
}
