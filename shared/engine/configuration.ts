import type { Answer, Answers, PublicProduct, Step, StepOption } from './product.ts';

export interface OfferedOption {
  option: StepOption;
  enabled: boolean;
  /** Why not, in Dutch. */
  reason?: string;
}

/** What a step can still be answered with, given the answers before it. */
export type Offer =
  | { kind: 'choice'; options: OfferedOption[]; preselected?: string }
  | { kind: 'number'; min: number; max: number; preselected?: number }
  | { kind: 'text' };

export interface StepState {
  step: Step;
  /** `open` is the first step without an answer; those after it are `waiting`, and may hold a kept answer. */
  status: 'answered' | 'automatic' | 'skipped' | 'open' | 'waiting';
  answer?: Answer;
  /** The answer was taken for the user, because `resolve` was asked for `defaults` or to `assume`. */
  defaulted?: boolean;
}

export interface Refusal {
  /** The step's code. */
  code: string;
  /** In Dutch. */
  reason: string;
  /** With a range message: the rule that narrowed the range, if any. */
  cause?: string;
  /** For a size: the closest values below and above that can be made. */
  nearest?: number[];
}

export interface Configuration {
  steps: StepState[];
  /** The answers up to the open step, automatic ones included. */
  answers: Answers;
  /** The user's own answers that were kept, later ones included: the input of the next `resolve`. */
  chosen: Answers;
  /** The given answers that do not fit. */
  cleared: Refusal[];
  next: { step: Step; offer: Offer } | null;
  finished: boolean;
  /** The advice that holds already, whatever is still to be answered. */
  advice: string[];
}

export type Verdict = { ok: true; answers: Answers } | { ok: false; refusal: Refusal };

export interface ResolveOptions {
  /** Pre-selections count as answers. */
  defaults?: boolean;
  /**
   * The `trade_only` steps, or all, take their pre-selection or else the first option on offer. A size without a proposal
   * and a required text stay open. What is assumed is not `chosen`, and so is worked out again after a change.
   */
  assume?: 'trade' | 'all';
}

export interface Engine {
  product: PublicProduct;
  /** Applies answers in step order, keeping those that fit. */
  resolve(chosen: Answers, options?: ResolveOptions): Configuration;
  /** What a step offers after the answers before it; null when it does not apply. */
  offer(answers: Answers, code: string): Offer | null;
  /** Why a value cannot follow the answers before its step; null when it can. */
  refuse(answers: Answers, code: string, value: Answer): Refusal | null;
  /** The exact test of a finished product. Automatic answers may be left out; the verdict has them all. */
  check(answers: Answers): Verdict;
}

/** All that leading someone through the steps takes. */
export type Guide = Omit<Engine, 'check'>;

/** One answer as people read it. */
export interface SummaryEntry {
  code: string;
  title: string;
  value: string;
}
