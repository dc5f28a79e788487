import { type Fields, isFields, same } from '../../api/values.ts';
import type { Part } from '../../pricing/catalogue.ts';
import { BASIS } from '../../pricing/money.ts';
import { type Raise, raiseCents, raiseEuros, raisePart } from '../raise/amounts.ts';
import type { Settle } from './merge.ts';
import { mapNumbers, numbersOf } from './numbers.ts';

/** Old and new, in euros. */
export type Pair = [before: number, after: number];

const MAX_TRIED = 300;
const FEWEST = 3;
/** The rest may be amounts that were set by hand after the raise. */
const MOST = 0.7;

const fits = ([before, after]: Pair, raise: Raise): boolean => Number(raiseEuros(`${before}`, raise)) === after;
const roundings = (basis_points: number): Raise[] =>
  [false, true].map((whole_euros) => ({ basis_points, whole_euros }));

/**
 * The percentage by which most of these amounts were raised, if they were. It is read from the amounts themselves, so
 * it does not matter whether the raise was made here, in a workbook or in a folder.
 */
export function raiseBehind(all: Pair[]): Raise | undefined {
  const stride = Math.ceil(all.length / MAX_TRIED);
  const pairs = all.filter(([before], at) => at % stride === 0 && Math.abs(before) >= 0.01);
  if (pairs.length < FEWEST) return undefined;
  const largest = pairs.toSorted(([a], [b]) => Math.abs(b) - Math.abs(a)).slice(0, 5);
  // Round percentages first: rounding to whole euros lets several fit.
  const tried = [100, 50, 10, 5, 1].flatMap((step) =>
    largest.map(([before, after]) => Math.round(((after / before - 1) * BASIS) / step) * step),
  );
  let best = { basis_points: 0, count: 0 };
  for (const basis_points of new Set(tried.filter((points) => points > -BASIS))) {
    const count = pairs.filter((pair) => roundings(basis_points).some((raise) => fits(pair, raise))).length;
    if (count > best.count) best = { basis_points, count };
  }
  if (best.count < Math.max(FEWEST, MOST * pairs.length)) return undefined;
  const [cents, whole] = roundings(best.basis_points) as [Raise, Raise];
  const fitting = (raise: Raise): number => pairs.filter((pair) => fits(pair, raise)).length;
  return fitting(whole) > fitting(cents) ? whole : cents;
}

function differsInNumbers(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return numbersOf(`${a}`).form === numbersOf(`${b}`).form;
  return Object.keys({ ...a, ...b }).every((key) => differsInNumbers((a as Fields)[key], (b as Fields)[key]));
}

/** A formula or a cell that was edited, with the raise that the plan gave it; nothing if the plan did more than that. */
function carryText(base: string, planned: string, edited: string, raises: Raise[]): string | undefined {
  const [was, plan, now] = [numbersOf(base), numbersOf(planned), numbersOf(edited)];
  const moved = was.numbers.map((number, at): Pair => [Number(number), Number(plan.numbers[at])]);
  const raise = raises.find((one) => moved.every((pair) => pair[0] === pair[1] || fits(pair, one)));
  if (was.form !== plan.form || !raise) return undefined;
  const money = moved.filter(([before, after]) => before !== after).map(([before]) => before);
  return mapNumbers(edited, (number, at) => {
    const isMoney = now.form === was.form ? moved[at]?.[0] !== moved[at]?.[1] : money.includes(Number(number));
    return isMoney ? raiseEuros(number, raise) : number;
  });
}

/**
 * Joins a plan, as ours, with an edit that comes before its day, as theirs. An amount that the plan raises is raised
 * from its corrected value, and one that the edit removes stays removed.
 */
export function carryRaise(raise: Raise | undefined): Settle {
  const raises = raise ? [raise, { ...raise, whole_euros: !raise.whole_euros }] : [];
  return ([base, planned, edited], keys) => {
    if (edited === undefined && isFields(base) && differsInNumbers(base, planned)) return { value: undefined };
    if (raise && isFields(base) && 'category' in base) {
      const raised = same(raisePart(base as unknown as Part, raise), planned);
      return raised ? { value: raisePart(edited as Part, raise) } : undefined;
    }
    if (keys[0] === 'cents') {
      const used = raises.find((one) => typeof base === 'number' && raiseCents(base, one) === planned);
      return used && { value: typeof edited === 'number' ? raiseCents(edited, used) : edited };
    }
    const isCell = keys[0] === 'cells' || keys.at(-2) === 'properties';
    const isAmount = isCell || (keys[0] !== 'cases' && /^(amount|price|formula)$/.test(keys.at(-1) ?? ''));
    if (!isAmount || [base, planned].some((side) => !/string|number/.test(typeof side))) return undefined;
    const text = carryText(`${base}`, `${planned}`, `${edited ?? ''}`, raises);
    if (text === undefined) return undefined;
    if (typeof edited !== 'string') return { value: edited === undefined ? edited : Number(text) };
    return { value: isCell ? text.replace(/(?<=^-?\d+)\.(?=\d+$)/, ',') : text };
  };
}
