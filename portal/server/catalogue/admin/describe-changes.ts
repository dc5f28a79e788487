import type { Change, ItemState } from '../../../../shared/api/catalogue/admin.ts';
import { same } from '../../../../shared/api/values.ts';
import { compareGrids, describeDifference } from '../../../../shared/catalogue/compare-grids.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import type { Grid, Product } from '../../../../shared/pricing/catalogue.ts';
import {
  canonical,
  changedKeys,
  type Item,
  type Items,
  isCases,
  isCharges,
  isGrid,
  isList,
  isParts,
  isProduct,
  isTable,
  revisionOf,
  titleOf,
} from '../items.ts';
import { texts } from './texts.ts';

const { changes: words } = texts;
const MAX_NAMES = 4;

type Entry = { key: string; title: string; content: unknown };

export function stateOf(before: object | undefined, after: object | undefined): ItemState {
  if (!before || !after) return after ? 'new' : 'removed';
  return revisionOf(before) === revisionOf(after) ? 'live' : 'changed';
}

function compareLists(what: string, before: Entry[], after: Entry[]): string[] {
  const [was, now] = [before, after].map((entries) => new Map(entries.map((entry) => [entry.key, entry.content])));
  const found = {
    added: after.filter(({ key }) => !was?.has(key)),
    changed: after.filter(({ key, content }) => was?.has(key) && !same(was.get(key), content)),
    removed: before.filter(({ key }) => !now?.has(key)),
  };
  const phrases = (['added', 'changed', 'removed'] as const).flatMap((kind) => {
    const titles = [...new Set(found[kind].map(({ title }) => title))];
    const names = titles.slice(0, MAX_NAMES);
    const more = titles.length - names.length;
    return names.length > 0 ? words[kind](what, names.join(' · ') + (more > 0 ? words.andMore(more) : '')) : [];
  });
  const reordered = phrases.length === 0 && before.some(({ key }, index) => key !== after[index]?.key);
  return reordered ? [words.reordered(what)] : phrases;
}

function compareProducts(before: Product, after: Product): string[] {
  const steps = ({ features }: Product): Entry[] =>
    features.map((step) => ({ key: step.code, title: step.title, content: step }));
  const lists = ({ option_lists }: Product): Entry[] =>
    Object.entries(option_lists ?? {}).map(([key, content]) => ({ key, title: key, content }));
  const prices = ({ price }: Product): Entry[] =>
    price.map((rule, index) => {
      const earlier = price.slice(0, index).filter(({ label }) => label === rule.label).length;
      return { key: `${earlier} ${rule.label}`, title: rule.label, content: rule };
    });
  const others = (Object.keys(words.keys) as (keyof typeof words.keys)[])
    .filter((key) => canonical(before[key]) !== canonical(after[key]))
    .map((key) => words.keys[key]);
  return [
    ...compareLists(words.steps, steps(before), steps(after)),
    ...compareLists(words.lists, lists(before), lists(after)),
    ...compareLists(words.prices, prices(before), prices(after)),
    ...(others.length > 0 ? [words.other(others)] : []),
  ];
}

function compareTables(before: Table, after: Table): string[] {
  const columns = ({ headings }: Table): Entry[] => headings.map((key) => ({ key, title: key, content: key }));
  const rows = new Set(before.cells.map(String));
  const changed = after.cells.filter((row) => !rows.has(String(row))).length;
  return [...compareLists(words.columns, columns(before), columns(after)), words.rows(changed, after.cells.length)];
}

function details(before: Item | undefined, after: Item | undefined): string[] {
  if (!after) return [];
  if (isGrid(after)) return describeDifference(compareGrids((before as Grid | undefined) ?? null, after));
  if (isCases(after)) return [words.cases(after.cases.length)];
  if (isProduct(after)) return before ? compareProducts(before as Product, after) : [];
  if (isTable(after) && before) return compareTables(before as Table, after);
  const was = before ? entriesOf(before) : [];
  return entriesOf(after).flatMap(([what, entries], at) => compareLists(what, was[at]?.[1] ?? [], entries));
}

/** The lists of entries that an item is made of, each with its name. */
function entriesOf(item: Item): [string, Entry[]][] {
  const by = <T>(all: T[], keyOf: (one: T) => string): Entry[] =>
    all.map((content) => ({ key: keyOf(content), title: keyOf(content), content }));
  if (isParts(item)) return [[words.parts, by(item, ({ code }) => code)]];
  if (isList(item)) return [[words.options, by(item.options, ({ code }) => code)]];
  if (isCharges(item)) return [[words.charges, by(item.charges, ({ label }) => label)]];
  return [];
}

/** The back office asks after every save, while most items stay as they were. */
const described = new WeakMap<Item, { against: string; details: string[] }>();

export function describeChanges(before: Items, after: Items): Change[] {
  return changedKeys(before, after).map((item) => {
    const [was, now] = [before.get(item), after.get(item)];
    const known = now && described.get(now);
    const found = known?.against === revisionOf(was) ? known : { against: revisionOf(was), details: details(was, now) };
    if (now) described.set(now, found);
    return { item, title: titleOf(item, now ?? was), state: stateOf(was, now), details: found.details };
  });
}
