import { type Parse, treesOf } from './bind.ts';
import { NVT, TRUE, type Variable } from './conditions.ts';
import type {
  Configuration,
  Guide,
  Offer,
  OfferedOption,
  Refusal,
  ResolveOptions,
  StepState,
} from './configuration.ts';
import { createPosition, type Position } from './look-ahead.ts';
import { createModel, type Model } from './model.ts';
import { preselect, proposal, usualIn } from './preselect.ts';
import type { Answer, Answers, PublicProduct } from './product.ts';
import { RAL_STEP, takesRal } from './ral.ts';
import { createSolver } from './solver.ts';
import { TEXTS } from './texts.ts';
import { type Encoded, encoderFor } from './values.ts';

export const answerIn = (answers: Answers, code: string): Answer | undefined =>
  Object.hasOwn(answers, code) ? (answers[code] ?? undefined) : undefined;

/** What the exact check builds on. */
interface Internals {
  model: Model;
  encoded(variable: Variable, answer: Answer): Encoded;
  /** Per step: the variable of its RAL number, if an expression reads that. */
  rals: (Variable | undefined)[];
  makeable(values: number[]): boolean;
}

/** The engine without `check`, which the elements do not need: the server checks their lines. */
export function createGuide(product: PublicProduct, parse: Parse = treesOf(product)): Guide & Internals {
  const model = createModel(product, parse);
  const variables = model.variables.slice(0, product.features.length);
  const rals = variables.map(({ step }) => model.byCode.get(step.code.toLowerCase() + RAL_STEP));
  const solver = createSolver(model);
  const root = createPosition(model, solver, model.box);
  const byCode = new Map(variables.map((variable) => [variable.step.code, variable]));

  const encoders = variables.map((variable) => encoderFor(variable, model.box.high[variable.index] as number));
  const encoded = ({ index }: Variable, answer: Answer): Encoded => encoders[index]?.(answer) as Encoded;
  const makeable = (values: number[]): boolean => {
    const point = { low: values, high: values };
    return model.constraints.every((constraint) => constraint.test(point));
  };
  const skips = (at: Position, { index }: Variable): boolean => model.absent[index]?.test(at) === TRUE;
  const after = (at: Position, variable: Variable, value: number, number = NVT): Position => {
    const next = at.outlook(variable).after(value);
    const ral = rals[variable.index];
    return ral ? next.outlook(ral).after(number) : next;
  };

  function refusalAt(at: Position, variable: Variable, answer: Answer): Refusal | null {
    const { code } = variable.step;
    if (skips(at, variable)) return { code, reason: TEXTS.notApplicable };
    const outlook = at.outlook(variable);
    const given = encoded(variable, answer);
    if (typeof given !== 'string') {
      if (outlook.possible(given[0])) {
        const [value, , number = NVT] = given;
        const ral = rals[variable.index];
        const colours = ral && number > 0 && outlook.after(value).outlook(ral);
        return colours && !colours.possible(number) ? { code, reason: colours.reason(number) } : null;
      }
      if (variable.options || variable.step.text) return { code, reason: outlook.reason(given[0]) };
    } else if (given) return { code, reason: given };
    const [min, max] = outlook.range();
    const size = Number(answer);
    const outside = size < min || size > max;
    const refusal: Refusal = { code, reason: TEXTS.range(min, max) };
    if (outside) refusal.nearest = [size < min ? min : max];
    if (!given) return refusal;
    const cause = outlook.reason(size);
    if (!outside)
      return { code, reason: cause, nearest: [min, max].flatMap((edge) => outlook.nearest(size, edge) ?? []) };
    // The range message says it all when the step's own bounds are the cause.
    return outlook.outOfBounds(size) ? refusal : { ...refusal, cause };
  }

  function offerAt(at: Position, variable: Variable, answers: Answers): Offer {
    const { step, options } = variable;
    const outlook = at.outlook(variable);
    if (options) {
      const offered = options.map((option, value): OfferedOption => ({ option, enabled: outlook.possible(value) }));
      return { kind: 'choice', options: offered, preselected: preselect(product.features, step, offered, answers) };
    }
    if (step.text) return { kind: 'text' };
    const [min, max] = outlook.range();
    const offer: Offer = { kind: 'number', min, max };
    if (step.option_formula) {
      const value = proposal(parse(step.option_formula), model.compiler.reader(at));
      if (value >= min && value <= max && outlook.possible(value)) offer.preselected = value;
    }
    return offer;
  }

  /** Afterwards, so that wording a reason takes no budget from a verdict. */
  function withReasons(at: Position, variable: Variable, offer: Offer): Offer {
    if (offer.kind === 'choice')
      offer.options.forEach((one, value) => {
        if (!one.enabled) one.reason = at.outlook(variable).reason(value);
      });
    return offer;
  }

  function automaticAt(at: Position, variable: Variable): Answer | undefined {
    const { step, options } = variable;
    const value = step.enable_feature_visibility || step.text ? undefined : at.outlook(variable).only();
    const option = options?.[value ?? NVT];
    // A RAL option still needs its number.
    return option ? (takesRal(option) ? undefined : option.code) : value;
  }

  /** Applies the answers to the steps before `until`. Past the open step, an answer stays for as long as it can still fit. */
  function walk(given: Answers, until: number, { defaults, assume }: ResolveOptions = {}): [Configuration, Position] {
    solver.refuel();
    const result: Configuration = {
      steps: [],
      answers: {},
      chosen: {},
      cleared: [],
      next: null,
      finished: false,
      advice: [],
    };
    const { answers, chosen, cleared } = result;
    const whole = until === variables.length;
    let at = root;
    let open = false;
    for (const variable of variables.slice(0, until)) {
      const { step } = variable;
      const { code } = step;
      const state: StepState = { step, status: 'answered' };
      let answer = answerIn(given, code);
      const refusal = answer === undefined ? null : refusalAt(at, variable, answer);
      if (refusal) {
        cleared.push(refusal);
        answer = undefined;
      }
      if (skips(at, variable)) {
        state.status = 'skipped';
        at = after(at, variable, NVT);
      } else if (!open) {
        const automatic = automaticAt(at, variable);
        if (automatic !== undefined) {
          state.status = 'automatic';
          answer = automatic;
        } else if (answer === undefined) {
          const offer = whole ? offerAt(at, variable, answers) : undefined;
          const assumed = assume === 'all' || (assume && step.trade_only);
          answer = (offer && (defaults || assumed) ? usualIn(offer, assumed) : []).find(
            (value) => value !== undefined && !refusalAt(at, variable, value),
          );
          if (answer !== undefined) state.defaulted = true;
          else {
            state.status = 'open';
            result.next = offer ? { step, offer: withReasons(at, variable, offer) } : null;
          }
        }
      }
      if (answer !== undefined) {
        const [value, normal, ral] = encoded(variable, answer) as Exclude<Encoded, string>;
        at = after(at, variable, value, ral);
        state.answer = normal;
        if (!open || !whole) answers[code] = normal;
        if (state.status === 'answered' && !state.defaulted) chosen[code] = normal;
      }
      if (open) state.status = 'waiting';
      open ||= state.status === 'open';
      result.steps.push(state);
    }
    // The look-ahead may have left a value undecided, so the finished product gets the exact test.
    result.finished = whole && !open && makeable(at.low);
    for (const { when, text } of product.advice ?? []) if (model.when(when).test(at) === TRUE) result.advice.push(text);
    for (const code of Object.keys(given)) if (!byCode.has(code)) cleared.push({ code, reason: TEXTS.unknownStep });
    return [result, at];
  }

  return {
    product,
    model,
    encoded,
    rals,
    makeable,
    resolve: (chosen, options) => walk(chosen, variables.length, options)[0],
    offer(answers, code) {
      const variable = byCode.get(code);
      if (!variable) return null;
      const [before, at] = walk(answers, variable.index);
      return skips(at, variable) ? null : withReasons(at, variable, offerAt(at, variable, before.answers));
    },
    refuse(answers, code, value) {
      const variable = byCode.get(code);
      return variable
        ? refusalAt(walk(answers, variable.index)[1], variable, value)
        : { code, reason: TEXTS.unknownStep };
    },
  };
}
