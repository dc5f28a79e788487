import type { GridMask, PublicProduct, Step, StepOption } from '../../../shared/engine/product.ts';
import type { Random } from './random.ts';

const codesOf = (step: Step) => (step.options as StepOption[]).map((option) => option.code);

function randomNumber(random: Random, steps: Step[], depth: number): string {
  const inner = () => randomNumber(random, steps, depth - 1);
  if (depth <= 0 || random.chance(0.3)) {
    if (!steps.length || random.chance(0.3)) return random.pick(['1', '2', '3', '5', '0.1', '0.3', '1.1', '2.5']);
    const step = random.pick(steps);
    return `${step.type === '1' ? 'fd' : 'dfd'}(${step.code})`;
  }
  return random.pick([
    () => `(${inner()} ${random.pick(['+', '-', '*', '*', '/'])} ${inner()})`,
    () => `(${inner()} ${random.pick(['+', '-', '*', '*', '/'])} ${inner()})`,
    () => `${random.pick(['max', 'min'])}(${inner()}, ${inner()})`,
    () => `${random.pick(['ceil', 'floor', '-'])}(${inner()})`,
    () => `if(${randomCondition(random, steps, depth - 1)}, ${inner()}, ${inner()})`,
  ])();
}

export function randomCondition(random: Random, steps: Step[], depth: number): string {
  const inner = () => randomCondition(random, steps, depth - 1);
  const op = random.pick(['<', '<=', '>', '>=', '==', '!=', '<=', '>=', '!=']);
  if (depth > 0 && random.chance(0.4))
    return random.chance(0.2) ? `NOT (${inner()})` : `(${inner()} ${random.pick(['AND', 'OR', 'OR'])} ${inner()})`;
  if (!steps.length || random.chance(0.35)) {
    const [left, right] = [randomNumber(random, steps, depth), randomNumber(random, steps, depth - 1)];
    // Inspection refuses a choice that is tested for a number that it lacks.
    return op === '==' || op === '!=' ? `${left} + 0 ${op} ${right} + 0` : `${left} ${op} ${right}`;
  }
  const step = random.pick(steps);
  const equality = random.pick(['==', '!=', '!=']);
  if (random.chance(0.15)) return `cfd(${step.code}) ${equality} cfd(${random.pick(steps).code})`;
  if (step.type === '1')
    return random.chance(0.15)
      ? `cfd(${step.code}) ${equality} '${random.pick(['NVT', '2', '3'])}'`
      : `fd(${step.code}) ${op} ${random.pick(['0', '1', '2', '2.5', '3', '4', '5'])}`;
  const code = () => `'${random.pick([...codesOf(step), 'NVT'])}'`;
  if (random.chance(0.2)) return `dfd(${step.code}) ${random.pick(['<', '<=', '>', '>='])} ${random.int(1, 4)}`;
  return random.chance(0.3) ? `cfd(${step.code}) IN (${code()}, ${code()})` : `fd(${step.code}) ${equality} ${code()}`;
}

function randomGrid(random: Random, steps: Step[]): GridMask {
  const axis = () => ({ step: random.pick(steps).code, sizes: [1, 2, 3, 4, 6].filter(() => random.chance(0.7)) });
  const rows = axis();
  const columns = random.chance(0.7) ? axis() : undefined;
  const cells = rows.sizes.map(() => (columns?.sizes ?? [0]).map(() => (random.chance(0.8) ? '1' : '0')).join(''));
  return { rows, columns, cells, when: random.chance(0.5) ? randomCondition(random, steps, 0) : undefined };
}

/** Small enough to list every product, with each feature of the format. No number goes above 8. */
export function smallProduct(random: Random): PublicProduct {
  const features: Step[] = [];
  const maybe = <T>(share: number, make: () => T) => (random.chance(share) ? make() : undefined);
  const condition = (share: number) =>
    maybe(features.length ? share : 0, () => randomCondition(random, features, random.int(0, 2)));
  for (let index = 0, count = random.int(2, 5); index < count; index++) {
    const base = { code: `s${index}`, title: `Stap ${index}`, filter: condition(0.3) };
    if (random.chance(0.4)) {
      const min = maybe(0.7, () => random.int(0, 3));
      const max = maybe(0.7, () => random.int(3, 7));
      const min_formula = maybe(0.6, () => randomNumber(random, features, 1));
      const max_formula = `min(8, 2 + ${randomNumber(random, features, 1)})`;
      features.push({ ...base, type: '1', min, max, min_formula, max_formula });
    } else {
      const codes = ['3', 'A', '1', '2.5'].slice(0, random.int(1, 4));
      const options = codes.map((code) => ({ code, title: code, filter: condition(0.5), filter_not: condition(0.15) }));
      const flags = { required: random.chance(0.4), enable_feature_visibility: random.chance(0.1) };
      features.push({ ...base, ...flags, type: '2', options });
    }
  }
  const some = <T>(most: number, make: () => T) => Array.from({ length: random.int(0, most) }, make);
  return {
    slug: 'klein',
    title: 'Klein',
    isp_code: 'K',
    features,
    rules: some(2, () => ({ require: randomCondition(random, features, 2) })),
    grids: some(1, () => randomGrid(random, features)),
  };
}
