import { type Change, type ItemState, PARTS_ITEM } from '../../../../shared/api/catalogue/admin.ts';
import { same } from '../../../../shared/api/values.ts';
import { compareGrids, describeDifference } from '../../../../shared/catalogue/compare-grids.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import type { Grid, Product } from '../../../../shared/pricing/catalogue.ts';
import { mapCalmly } from '../../core/threads/breathe.ts';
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
  learnRevision,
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

/** Calmly, since there can be 100,000 parts. */
async function compareLists(what: string, before: Entry[], after: Entry[]): Promise<string[]> {
  const [was, now] = [new Map<string, unknown>(), new Set<string>()];
  const found = { added: new Set<string>(), changed: new Set<string>(), removed: new Set<string>() };
  await mapCalmly(before, ({ key, content }) => was.set(key, content));
  await mapCalmly(after, ({ key, title, content }) => {
    now.add(key);
    if (!was.has(key)) found.added.add(title);
    else if (!same(was.get(key), content)) found.changed.add(title);
  });
  await mapCalmly(before, ({ key, title }) => now.has(key) || found.removed.add(title));
  const phrases = (['added', 'changed', 'removed'] as const).flatMap((kind) => {
    const names = [...found[kind]].slice(0, MAX_NAMES);
    const more = found[kind].size - names.length;
    return names.length > 0 ? words[kind](what, names.join(' · ') + (more > 0 ? words.andMore(more) : '')) : [];
  });
  const reordered = phrases.length === 0 && before.some(({ key }, index) => key !== after[index]?.key);
  return reordered ? [words.reordered(what)] : phrases;
}

async function compareProducts(before: Product, after: Product): Promise<string[]> {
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
    ...(await compareLists(words.steps, steps(before), steps(after))),
    ...(await compareLists(words.lists, lists(before), lists(after))),
    ...(await compareLists(words.prices, prices(before), prices(after))),
    ...(others.length > 0 ? [words.other(others)] : []),
  ];
}

async function compareTables(before: Table, after: Table): Promise<string[]> {
  const columns = ({ headings }: Table): Entry[] => headings.map((key) => ({ key, title: key, content: key }));
  const rows = new Set(before.cells.map(String));
  const changed = after.cells.filter((row) => !rows.has(String(row))).length;
  return [
    ...(await compareLists(words.columns, columns(before), columns(after))),
    words.rows(changed, after.cells.length),
  ];
}

async function details(before: Item | undefined, after: Item | undefined): Promise<string[]> {
  if (!after) return [];
  if (isGrid(after)) return describeDifference(compareGrids((before as Grid | undefined) ?? null, after));
  if (isCases(after)) return [words.cases(after.cases.length)];
  if (isProduct(after)) return before ? compareProducts(before as Product, after) : [];
  if (isTable(after) && before) return compareTables(before as Table, after);
  const was = before ? entriesOf(before) : [];
  const lists = entriesOf(after).map(([what, entries], at) => compareLists(what, was[at]?.[1] ?? [], entries));
  return (await Promise.all(lists)).flat();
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

export async function describeChanges(before: Items, after: Items): Promise<Change[]> {
  for (const items of [before, after]) await learnRevision(items.get(PARTS_ITEM));
  const changes: Change[] = [];
  for (const item of changedKeys(before, after)) {
    const [was, now] = [before.get(item), after.get(item)];
    const [known, against] = [now && described.get(now), revisionOf(was)];
    const found = known?.against === against ? known : { against, details: await details(was, now) };
    if (now) described.set(now, found);
    changes.push({ item, title: titleOf(item, now ?? was), state: stateOf(was, now), details: found.details });
  }
  return changes;
}
