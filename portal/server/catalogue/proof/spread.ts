import { same } from '../../../../shared/api/values.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import type { Expression } from '../../../../shared/engine/expression.ts';
import { and, asExpression, type Logic, nodesOf, reaches } from '../../../../shared/engine/link/logic.ts';
import type { Sourced } from '../../../../shared/engine/link/pack.ts';
import { answersOf, solverWith } from '../../../../shared/engine/link/prove.ts';
import { publish } from '../../../../shared/engine/link/publish.ts';
import { createScope } from '../../../../shared/engine/link/scope.ts';
import { createModel, type Model } from '../../../../shared/engine/model.ts';
import { parserFor } from '../../../../shared/engine/parser.ts';
import { type Answers, optionsOf } from '../../../../shared/engine/product.ts';
import type { BookProduct } from '../../../../shared/pricing/book.ts';
import type { Book } from '../../../../shared/pricing/catalogue.ts';
import { isGridRule } from '../../../../shared/pricing/grid.ts';
import { linkPrices, optionLine } from '../../../../shared/pricing/link-prices.ts';
import { pricedOf } from '../../../../shared/pricing/public-product.ts';
import { texts } from './texts.ts';

/** A makeable product, and what it stands for. */
export interface Probe {
  answers: Answers;
  origin: string;
}

export interface Interest {
  /** What can be made has changed, so its edges are walked too. */
  limits: boolean;
  /** Cells that deserve a product of their own: of grids by their sizes, of tables and lists by the end of their path. */
  cells: { grid: string; row: number; column: number | string }[];
  places: Path[];
  /** Only what this product lacks is of interest. */
  beside?: BookProduct;
}

/** `wide` makes the first size as large as it can be and then the next; `tall` starts at the last. */
type Size = 'usual' | 'smallest' | 'wide' | 'tall' | 'any';

interface Target {
  origin: string;
  logic?: Logic;
  /** By step code in lower case: an option's code, or a number. */
  wishes?: [string, string | number][];
  sizes: Size[];
}

const MAX_OPTIONS = 400;
const FEW_OPTIONS = 12;
const RANDOM_WALKS = 40;
const { origins } = texts;

const choicesOf = (product: BookProduct): unknown[] => [
  product.price.map(({ when }) => when),
  product.features.map((step) => [step.code, optionsOf(product, step).map(({ code }) => code)]),
];

function targetsOf(product: BookProduct, { limits, cells, places, beside }: Interest): Target[] {
  if (beside && same(choicesOf(beside), choicesOf(product))) return [];
  const { rules, options: prices } = linkPrices(product);
  const edges: Size[] = ['smallest', 'wide', 'tall'];
  const known = new Set(beside?.price.map(({ when }) => when ?? ''));

  /** A product for each changed cell that it can read, and for its lowest and highest. */
  const ofCells = (tree: Expression | undefined, when: Logic, origin: string, isPrice: boolean): Target[] =>
    (tree && !beside ? nodesOf(tree) : []).flatMap((node) => {
      if (!node.args || !node.table) return [];
      const table = node.table as Sourced;
      const leaves = table.nodes.flatMap((cell, at) => (Array.isArray(cell) ? [] : { cell, at }));
      const changed = leaves.filter(({ at }) => places.some((end) => same(table.places[at]?.slice(-end.length), end)));
      const prices = isPrice ? leaves.filter(({ cell }) => typeof cell === 'number') : [];
      prices.sort((a, b) => Number(a.cell) - Number(b.cell));
      return [...new Set([...changed, ...prices.slice(0, 1), ...prices.slice(-1)])].map(({ at }): Target => {
        const only = {
          ...table,
          nodes: table.nodes.map((one, place) => (Array.isArray(one) ? one : Number(place === at))),
        };
        return { origin, logic: and([when, reaches(only, node.args, Boolean)]), sizes: isPrice ? ['usual'] : edges };
      });
    });

  const ofRules = rules.flatMap(({ rule, when = true, number }): Target[] => {
    if (known.has(rule.when ?? '')) return [];
    const varies = isGridRule(rule) || (number && nodesOf(number).some(({ op }) => op === 'dfd' || op === 'area'));
    const own = isGridRule(rule) ? cells.filter(({ grid }) => grid === rule.grid) : [];
    return [
      { origin: rule.label, logic: when, sizes: varies ? ['usual', 'smallest', 'wide'] : ['usual'] },
      ...own.map(({ row, column }): Target => {
        const { rows = '', columns = '' } = isGridRule(rule) ? rule : {};
        const wishes: Target['wishes'] = [
          [rows.toLowerCase(), row],
          [columns.toLowerCase(), column],
        ];
        return { origin: `${rule.label}, ${origins.cell.toLowerCase()}`, logic: when, wishes, sizes: ['usual'] };
      }),
      ...ofCells(number, when, rule.label, true),
    ];
  });

  const priced = new Set(prices.map(({ options }) => options[0]));
  const ofOptions = product.features.flatMap((step) => {
    const all = step.type === '2' ? optionsOf(product, step) : [];
    const other = beside?.features.find(({ code }) => code === step.code);
    const had = new Set((beside && other ? optionsOf(beside, other) : []).map(({ code }) => code));
    const wanted = all.filter((option) => (beside ? !had.has(option.code) : limits || priced.has(option)));
    return wanted.slice(0, beside ? FEW_OPTIONS : MAX_OPTIONS).map(
      (option): Target => ({
        origin: optionLine(step, option),
        wishes: [[step.code.toLowerCase(), option.code]],
        sizes: limits && all.length <= FEW_OPTIONS ? ['usual', ...edges] : ['usual'],
      }),
    );
  });
  if (beside) return [...ofRules, ...ofOptions];

  const { link } = createScope(product);
  const linked = (sources: (string | undefined)[], wanted: 'condition' | 'number'): Expression[] =>
    [...new Set(limits && places.length > 0 ? sources : [])].flatMap((source) => (source ? link(source, wanted) : []));
  const filtered = product.features.flatMap((step) => [step, ...optionsOf(product, step)]);
  const bounds = [
    ...linked(
      [...(product.rules ?? []).map(({ require }) => require), ...filtered.map(({ filter }) => filter)],
      'condition',
    ),
    ...linked(
      product.features.flatMap((step) => [step.min_formula, step.max_formula]),
      'number',
    ),
  ];
  return [
    ...ofRules,
    ...ofOptions,
    ...prices.flatMap(({ step, amount }) => ofCells(amount, true, step.title, true)),
    { origin: origins.usual, sizes: ['usual'] },
    { origin: origins.smallest, sizes: ['smallest'] },
    { origin: origins.largest, sizes: ['wide', 'tall'] },
    ...bounds.flatMap((tree) => ofCells(tree, true, origins.cell, false)),
    ...(limits ? [{ origin: origins.random, sizes: Array<Size>(RANDOM_WALKS).fill('any') }] : []),
  ];
}

/** Seeded, so that a review says the same each time. */
function createRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Moves a makeable product, step by step, as near to each wanted value as it can get while it stays makeable. */
function approach(model: Model, logic: Logic): ((wanted: [index: number, value: number][]) => number[]) | undefined {
  const solver = solverWith(model, logic);
  const first = solver?.solve(model.box).witness;
  if (!solver || !first) return undefined;
  return (wanted) => {
    const [low, high] = [model.box.low.slice(), model.box.high.slice()];
    let witness = first;
    solver.refuel();
    for (const [index, target] of wanted) {
      const value = Math.min(target, high[index] as number);
      if (low[index] === high[index] || value < 0) continue;
      const within = (from: number, to: number): number[] | undefined =>
        solver.solve({ low, high, witness }, index, from, to).witness;
      witness = (witness[index] !== value && within(value, value)) || witness;
      // Halves the distance that is left; everything from `value` up to `barred` cannot be made.
      for (let barred = value; !model.variables[index]?.options; ) {
        const at = witness[index] as number;
        if (at < 0 || Math.abs(at - barred) <= 1) break;
        const middle = (at + barred) >> 1;
        const nearer = within(middle, barred);
        if (nearer && nearer[index] !== at) witness = nearer;
        else barred = middle;
      }
      low[index] = high[index] = witness[index] as number;
    }
    return witness;
  };
}

/** Makeable products that together touch every price rule, every priced option and the cells of interest. */
export function spreadOf(product: BookProduct, book: Book, interest: Interest): Probe[] {
  const targets = targetsOf(product, interest);
  if (targets.length === 0) return [];
  const proofs = targets.map(({ logic = true }) => asExpression(logic));
  const open = publish(product, pricedOf(product, book), proofs).product;
  const model = createModel(open, parserFor(open));
  const anyProduct = approach(model, true);
  if (!anyProduct) return [];

  const variables = model.variables.slice(0, product.features.length);
  const numbers = variables.filter(({ step }) => step.type === '1' && !step.text);
  const ranges = new Map(
    numbers.map(({ index, step }) => {
      const ends = [step.min ?? 1, model.box.high[index] as number].map(
        (end) => anyProduct([[index, end]])[index] ?? 0,
      );
      return [index, ends as [number, number]];
    }),
  );
  const random = createRandom();
  function wantedFor(size: Size): [number, number][] {
    const edge = size === 'any' && random() < 0.6 ? (random() < 0.5 ? 'wide' : 'tall') : size;
    const sized = numbers.map(({ index, step }): [number, number] => {
      const [least = 0, most = 0] = ranges.get(index) ?? [];
      const share = { usual: step.option_formula ? 0 : 0.3, smallest: 0, wide: 1, tall: 1, any: random() }[edge];
      const value = least + (most - least) * share;
      const round = most - least > 500 && share > 0 && share < 1 ? 50 : 1;
      return [index, Math.round(value / round) * round];
    });
    const chosen = variables.flatMap(({ index, step, options }): [number, number][] => {
      if (!options) return [];
      const usual = Math.max(
        0,
        options.findIndex(({ code }) => code === step.default),
      );
      return [[index, size === 'any' ? Math.floor(random() * options.length) : usual]];
    });
    // A number that only some products have must not decide the choices.
    const always = sized.filter(([index]) => !variables[index]?.step.filter);
    if (edge === 'tall') always.reverse();
    return size === 'any' ? [...chosen, ...always, ...sized] : [...always, ...chosen, ...sized];
  }

  return targets.flatMap(({ origin, logic = true, wishes = [], sizes }) => {
    const move = logic === true ? anyProduct : approach(model, logic);
    const wished = wishes.flatMap(([code, value]): [number, number][] => {
      const { index, options } = model.byCode.get(code) ?? {};
      return index === undefined
        ? []
        : [[index, options?.findIndex((one) => one.code === `${value}`) ?? Number(value)]];
    });
    return move
      ? sizes.map((size) => ({ origin, answers: answersOf(model, move([...wished, ...wantedFor(size)])) }))
      : [];
  });
}
