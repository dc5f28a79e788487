import type { Guide, Refusal } from '../engine/configuration.ts';
import { type Answers, optionsOf } from '../engine/product.ts';
import * as texts from './measuring-texts.ts';

export interface Opening {
  /** Between the walls (in de dag), or against them (op de dag). */
  placement: 'in' | 'on';
  /** One or more measurements each, in millimetres. */
  widths: number[];
  heights: number[];
}

export interface Sum {
  terms: { label: string; mm: number }[];
  total: number;
}

export interface Measurement {
  width: Sum;
  height: Sum;
  /** The order sizes, and the box that the height counts on. */
  answers: Answers;
  /** Why this product cannot be made for the opening. */
  refusal: Refusal | null;
}

function sum(...terms: [label: string, mm: number][]): Sum {
  return {
    terms: terms.filter(([, mm]) => mm).map(([label, mm]) => ({ label, mm })),
    total: terms.reduce((total, [, mm]) => total + mm, 0),
  };
}

/** The order size for an opening, given the answers so far. The product must have a `measuring` key. */
export function measure(engine: Guide, chosen: Answers, { placement, widths, heights }: Opening): Measurement {
  const { product } = engine;
  const settings = product.measuring;
  if (!settings) throw new Error(`${product.slug} has no measuring key`);
  const inside = placement === 'in';
  const allowance = inside ? settings.in_recess : settings.on_recess;
  // It has to fit the narrowest point of a recess, or cover the widest.
  const span = (sizes: number[]): [string, number] =>
    inside ? [texts.SMALLEST_OPENING, Math.min(...sizes)] : [texts.OPENING, Math.max(...sizes)];
  const width = sum(span(widths), [inside ? texts.CLEARANCE : texts.GUIDES, allowance.width]);
  const step = inside ? undefined : product.features.find(({ code }) => code === settings.box);

  const attempt = (box = ''): Measurement & { lost: number } => {
    const height = sum(span(heights), [texts.BOX, +box], [inside ? texts.CLEARANCE : texts.OVERLAP, allowance.height]);
    const answers = {
      [settings.width]: width.total,
      [settings.height]: height.total,
      ...(step && { [step.code]: box }),
    };
    const { cleared } = engine.resolve({ ...chosen, ...answers }, { defaults: true });
    return {
      width,
      height,
      answers,
      refusal: cleared.find(({ code }) => code in answers) ?? null,
      lost: cleared.length,
    };
  };

  // The box adds to the height that decides the box, so each is tried on its own total.
  const attempts = step ? optionsOf(product, step).map(({ code }) => attempt(code)) : [attempt()];
  const cost = ({ refusal, lost }: ReturnType<typeof attempt>): number =>
    !refusal ? lost : refusal.code === step?.code ? 2e6 : 1e6;
  const { lost: _, ...best } = attempts.reduce((a, b) =>
    (cost(b) - cost(a) || b.height.total - a.height.total) < 0 ? b : a,
  );
  return best;
}
