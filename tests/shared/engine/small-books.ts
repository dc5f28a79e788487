import type { Step } from '../../../shared/engine/product.ts';
import { isNumeric } from './oracle.ts';
import type { Random } from './random.ts';

const CODES = ['3', 'A', '1', 'B'];
const GROUPS = ['X', 'y', 'Z'];
const NUMBERS = ['0', '1', '2', '3', '5', '2,5', '4', '-1'];

/**
 * A product that is small enough to list, with the catalogue's `lists` and `tables` in it: properties, values, lookups
 * with every kind of key, prices that may have no value, and RAL numbers. No number step goes above 8.
 */
export function smallBook(random: Random) {
  const { pick, chance, int } = random;
  const features: Step[] = [];
  const lists = {};
  const tables = {};
  const values: { code: string; formula: string; text: boolean }[] = [];
  const optionsOf = (step) => (typeof step.options === 'string' ? lists[step.options].options : step.options);
  const some = <T>(least: number, most: number, make: (at: number) => T) =>
    Array.from({ length: int(least, most) }, (_, at) => make(at));
  const choices = () => features.filter(({ type }) => type === '2');
  const cell = (from: string[]) => (chance(0.1) ? pick(['-', 'op aanvraag']) : pick(from));
  /** Only prices may read a RAL number. A price's conditions are kept off 'op aanvraag', which has tests of its own. */
  let pricing = false;
  let testing = 0;

  function keyCells(numeric: boolean, ral: boolean): string[] {
    if (ral) return ['3005', '7016', '0', '*'];
    if (!numeric)
      return ['*', '*', pick(['A', 'a']), '3', pick(['1, B', 'B']), 'X', 'Y', 'NVT', ...(chance(0.2) ? ['t/m 2'] : [])];
    const bounds = pick([
      ['t/m 1', 't/m 2,5', '<= 4', 't/m 9'],
      ['vanaf 0', 'vanaf 2', '>= 3,5'],
      ['t/m 3', 'vanaf 1', 't/m 6', 'vanaf 5'],
    ]);
    return [...bounds, ...bounds, '2', '3, 5', '*'];
  }

  function lookup(depth: number, asText: boolean): string {
    const keys = some(1, 3, () => {
      const ral = pricing && chance(0.4) && choices().find((step) => optionsOf(step).some(({ asks_ral }) => asks_ral));
      const numeric = !!ral || chance(0.5);
      return {
        source: ral ? `ral(${ral.code})` : numeric ? number(depth - 1) : text(depth - 1),
        cells: keyCells(numeric, !!ral),
      };
    });
    const headings = chance(0.3) ? ['A', '3', 'x', 'Y'] : ['w'];
    const rows = new Map(
      some(2, 12, () => keys.map(({ cells }) => pick(cells))).map((row) => [row.join().toLowerCase(), row]),
    );
    const safe = pricing && testing > 0;
    const content = (row: number) => (row && !safe ? cell(asText ? GROUPS : NUMBERS) : pick(asText ? GROUPS : NUMBERS));
    const name = `t${Object.keys(tables).length}`;
    tables[name] = {
      headings: [...keys.map((_, at) => `k${at}`), ...headings],
      cells: [...rows.values()].map((row, at) => [...row, ...headings.map(() => content(at))]),
    };
    const column = headings.length > 1 ? `if(${condition(0)}, 'a', ${text(0)})` : "'W'";
    return `lookup(${name}, ${column}, ${keys.map(({ source }) => source).join(', ')})`;
  }

  const valueOfKind = (asText: boolean) =>
    !(pricing && testing) &&
    pick(values.filter(({ text, formula }) => text === asText && !(pricing && formula.includes('if('))));
  const property = (name: string) => {
    const step = pick(choices());
    const column = step ? optionsOf(step).map(({ properties }) => properties[name]) : [];
    const fits =
      step && isNumeric(column) === (name === 'n') && !(pricing && testing && column.includes('op aanvraag'));
    return fits && `attr(${step.code}, ${name})`;
  };

  function text(depth: number): string {
    const [step, value] = [pick(choices()), valueOfKind(true)];
    if (depth > 0 && chance(0.3))
      return chance(0.5) ? lookup(depth, true) : `if(${condition(depth - 1)}, ${text(depth - 1)}, ${text(0)})`;
    return (
      pick([step && `cfd(${step.code})`, step && `fd(${step.code})`, property('g'), value && `val(${value.code})`]) ||
      `'${pick(GROUPS)}'`
    );
  }

  function number(depth: number): string {
    const inner = () => number(depth - 1);
    if (depth <= 0 || chance(0.2)) {
      const [step, value] = [pick(features), valueOfKind(false)];
      const reading = step && `dfd(${step.code})`;
      return pick([reading, reading, property('n'), value && `val(${value.code})`]) || pick(['1', '2', '0.5', '3']);
    }
    return pick([
      () => lookup(depth, false),
      () => lookup(depth, false),
      () => `(${inner()} ${pick(['+', '-', '*'])} ${inner()})`,
      () => `${pick(['max', 'min'])}(${inner()}, ${inner()})`,
      () => `${pick(['round', 'round', 'ceil'])}(${inner()} / 2)`,
      () => `if(${condition(depth - 1)}, ${inner()}, ${inner()})`,
    ])();
  }

  function condition(depth: number): string {
    testing++;
    const source = pick(
      [
        () => `${number(depth)} ${pick(['<', '<=', '>', '>=', '<=', '>='])} ${number(depth - 1)}`,
        () => `${number(depth)} + 0 ${pick(['==', '!=', '!='])} ${number(0)} + 0`,
        () => `${lookup(depth, false)} ${pick(['>', '<=', '!='])} ${pick(['1', '2.5', '-1'])}`,
        () => `if(1 < 2, ${text(depth)}, 'X') ${pick(['==', '!=', '!='])} if(1 < 2, ${text(0)}, 'Y')`,
        () => `${lookup(depth, true)} ${pick(["IN ('x', 'Y')", "!= 'Z'"])}`,
        () =>
          depth > 0 ? `(${condition(depth - 1)} ${pick(['AND', 'OR', 'OR'])} NOT ${condition(depth - 1)})` : '1 < 2',
      ].slice(0, depth > 0 ? undefined : 2),
    )();
    testing--;
    return source;
  }

  const maybe = (share: number, make: () => string) => (features.length && chance(share) ? make() : undefined);
  for (let index = 0, count = int(2, 4); index < count; index++) {
    const base = { code: `s${index}`, title: `Stap ${index}`, filter: maybe(0.2, () => condition(1)) };
    if (chance(0.35)) {
      const max_formula = maybe(0.4, () => `min(8, 3 + ${number(1)})`);
      features.push({ ...base, type: '1', min: int(0, 2), ...(max_formula ? { max_formula } : { max: int(3, 7) }) });
    } else {
      const options = CODES.slice(0, int(2, 4)).map((code) => ({
        code,
        title: code,
        filter: maybe(0.15, () => condition(1)),
        properties: { n: cell(NUMBERS), g: cell(GROUPS) },
        ...(code === 'A' && chance(0.25) && { asks_ral: true }),
      }));
      if (chance(0.5)) lists[base.code] = { options };
      features.push({ ...base, type: '2', required: chance(0.5), options: lists[base.code] ? base.code : options });
    }
    if (chance(0.5)) {
      const asText = chance(0.3);
      values.push({ code: `v${index}`, formula: asText ? text(1) : number(2), text: asText });
    }
  }
  const rules = some(0, 2, () => ({ require: `${condition(2)} OR ${condition(1)}` }));
  const advice = some(0, 1, () => ({ when: condition(1), text: 'Let op' }));
  const materials = some(0, 1, () => ({
    label: 'Profiel',
    when: maybe(0.5, () => condition(0)),
    length: `2 + ${number(1)}`,
  }));
  pricing = true;
  for (const option of choices().flatMap(optionsOf))
    if (chance(0.12)) option.price = pick(['2.5', 'op aanvraag', number(1)]);
  const price = [
    { label: 'Basis', amount: '1000', base: true, when: maybe(0.15, () => condition(1)) },
    ...some(0, 2, (at) => ({
      label: `P${at}`,
      amount: number(2),
      when: maybe(0.6, () => condition(1)),
      base: chance(0.1),
    })),
  ];
  return {
    slug: 'boek',
    title: 'Boek',
    isp_code: 'B',
    prices_include_vat: false,
    takes_requests: chance(0.5),
    features,
    values: values.map(({ code, formula }) => ({ code, formula })),
    rules,
    advice,
    materials,
    price,
    lists,
    tables,
  };
}

/** The product alone, and the rest of its catalogue. */
export function split({ lists, tables, ...product }) {
  return [JSON.parse(JSON.stringify(product)), { grids: {}, lists, tables }];
}
