import { LogicEngine } from 'json-logic-engine';
import type { Expression } from '../../shared/engine/expression.ts';
import { parserFor } from '../../shared/engine/parser.ts';
import { optionsOf, type PublicProduct } from '../../shared/engine/product.ts';
import { splitRal } from '../../shared/engine/ral.ts';
import { engines } from '../shared/drawing/demo.ts';
import { seeded } from '../shared/engine/random.ts';
import { randomWalk } from '../shared/engine/walk.ts';
import { buildModule } from './built-engine.ts';
import { busy, figure, median, type Row } from './measure.ts';

const PRODUCTS = 50;
const REPEATS = 100;
const WARM_UP = 5;
const ROUNDS = 21;

const OPERATORS = { '==': '===', '!=': '!==', not: '!' };

/** The same filter in JsonLogic, in its cheapest form. */
function toLogic(node: Expression, product: PublicProduct): unknown {
  if (node.op === 'number') return Number(node.text);
  if (node.op === 'text') return node.text;
  if (node.op === 'area') {
    const [depth, other] = ['hoogte', 'uitval'].filter((code) => product.features.some((step) => step.code === code));
    const height = other ? { or: [{ var: depth }, { var: other }] } : { var: depth };
    return { '/': [{ '*': [{ var: 'breedte' }, height] }, 1e6] };
  }
  if (!node.args) return { var: node.text };
  const [first, ...rest] = node.args.map((arg) => toLogic(arg, product));
  return node.op === 'in' ? { in: [first, rest] } : { [OPERATORS[node.op] ?? node.op]: [first, ...rest] };
}

function filtersOf(product: PublicProduct): string[] {
  const options = product.features.flatMap((step) => optionsOf(product, step));
  const sources = [...product.features, ...options].flatMap(({ filter, filter_not }) => [filter, filter_not]);
  // JsonLogic has no tables.
  return [...new Set([...sources, ...product.rules.map((rule) => rule.require)])].filter(
    (source) => source && !/lookup|val\(/.test(source),
  );
}

/** The demo catalogue's filters and rules on finished products, beside json-logic-engine's `run()` and its `build()`. */
export default async function filters(): Promise<Row[]> {
  const { createModel } = await (await buildModule('model')).load();
  const peer = new LogicEngine();
  const cases = [];
  let count = 0;
  for (const engine of Object.values(engines)) {
    const { product } = engine;
    const { compiler, variables, parse } = createModel(product, parserFor(product));
    const trees = filtersOf(product).map(parse);
    const compiled = trees.map((tree) => ({ test: compiler.condition(tree).test, logic: toLogic(tree, product) }));
    const built = new Map(compiled.map(({ logic }) => [logic, peer.build(logic)]));
    count += trees.length;
    for (let seed = 0; seed < PRODUCTS; seed++) {
      const { answers } = randomWalk(engine, seeded(seed)).end;
      const data = Object.fromEntries(
        variables.map(({ step, options }) => [step.code, answers[step.code] ?? (options ? 'NVT' : 0)]),
      );
      const values = variables.map(({ step: { code }, options }) =>
        options ? options.findIndex((option) => option.code === splitRal(data[code])[0]) : (answers[code] ?? -1),
      );
      const box = { low: values.map((value) => Number(value) | 0), high: values.map((value) => Number(value) | 0) };
      for (const { test, logic } of compiled) {
        const fn = built.get(logic);
        if ([peer.run(logic, data), fn(data)].some((held) => !held !== !test(box)))
          throw new Error(`The peer disagrees on ${JSON.stringify(logic)}.`);
        cases.push({ test, box, logic, fn, data });
      }
    }
  }

  const works = [
    () => {
      let held = 0;
      for (let turn = 0; turn < REPEATS; turn++) for (const { test, box } of cases) if (test(box)) held++;
      return held;
    },
    () => {
      let held = 0;
      for (let turn = 0; turn < REPEATS; turn++) for (const { logic, data } of cases) if (peer.run(logic, data)) held++;
      return held;
    },
    () => {
      let held = 0;
      for (let turn = 0; turn < REPEATS; turn++) for (const { fn, data } of cases) if (fn(data)) held++;
      return held;
    },
  ];
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => works.map(busy)).slice(WARM_UP);
  const [ours, theirs, generated] = [0, 1, 2].map(
    (side) => (cases.length * REPEATS) / 1000 / median(rounds.map((round) => round[side])),
  );
  return [
    {
      measure: `Evaluations a second of ${count} filters, median`,
      ours: `${figure(ours)} million (${figure(ours / theirs)}×)`,
      peer: `${figure(theirs)} million, json-logic-engine's run()`,
      target: 'at least 3×',
      met: ours >= 3 * theirs,
    },
    {
      measure: 'The same, beside generated code, which a strict content security policy forbids',
      ours: `${figure(ours)} million (${figure(ours / generated)}×)`,
      peer: `${figure(generated)} million, its build()`,
    },
  ];
}
