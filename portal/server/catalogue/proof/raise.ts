import { gridItem, listItem, PARTS_ITEM, type raisePrices, tableItem } from '../../../../shared/api/catalogue/admin.ts';
import type { AmountRow, previewRaise } from '../../../../shared/api/catalogue/proof.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { ChangedAmount } from '../../../../shared/catalogue/changes/changed-amount.ts';
import { type Raised, raiseCatalogue } from '../../../../shared/catalogue/raise/raise-catalogue.ts';
import {
  catalogueOf,
  changedKeys,
  type Item,
  type Items,
  isGrid,
  isProduct,
  itemsOf,
  nameIn,
  titleOf,
  withItems,
} from '../items.ts';
import { editionOf } from './edition.ts';
import { amountsBetween } from './item-amounts.ts';
import { sharesOf } from './outliers.ts';
import { renewCases } from './run-cases.ts';
import { texts } from './texts.ts';

type Input = InputOf<typeof raisePrices>;

const COPIES = { grid: gridItem, list: listItem, table: tableItem };
const words = texts.raise;

function raise(draft: Items, input: Input): Raised & { items: Items; slugs: string[]; parts: boolean } {
  const { basis_points, whole_euros, amounts = true, whole_amounts = whole_euros } = input;
  const named = (is: (item: Item) => boolean): string[] =>
    input.items.flatMap(({ item }) => (is(draft.get(item) as Item) ? nameIn(item) : []));
  const reach = {
    slugs: named(isProduct),
    grids: named(isGrid),
    parts: input.items.some(({ item }) => item === PARTS_ITEM),
    amounts: amounts ? { basis_points, whole_euros: whole_amounts } : undefined,
  };
  const raised = raiseCatalogue(catalogueOf(draft), reach, { basis_points, whole_euros });
  return { ...raised, ...reach, items: itemsOf(raised.catalogue) };
}

/** The items that a raise changes, with the cases that follow it. */
export function raisedItems(draft: Items, input: Input): Map<string, Item | undefined> {
  const { items } = raise(draft, input);
  const cases = input.renew_cases === false ? [] : renewCases(editionOf(draft), editionOf(items), true).changes;
  return new Map([...changedKeys(draft, items).map((key) => [key, items.get(key)] as const), ...cases]);
}

export function describeRaise(draft: Items, input: Input): OutputOf<typeof previewRaise> {
  const { items, catalogue, copies, sharedCharges, slugs, parts } = raise(draft, input);
  const originals = new Map(copies.map(({ kind, from, to }) => [COPIES[kind](to), draft.get(COPIES[kind](from))]));
  const amounts = amountsBetween(withItems(draft, originals, originals.keys()), items);
  const changes = changedKeys(draft, items).flatMap((key) =>
    amounts(key).flatMap((change) => (change.pairs.length > 0 ? { key, change } : [])),
  );
  function rowOf({ key, change }: { key: string; change: ChangedAmount }): AmountRow {
    const said = change.words();
    const place = `${titleOf(key, items.get(key))} › ${said.place}`;
    return { ...said, place, share: sharesOf([change])[0] ?? null, odd: false };
  }
  // One of each kind of item tells more than five cells of one grid.
  const kinds = new Map<string | undefined, (typeof changes)[number]>();
  for (const one of changes) if (!kinds.has(one.key.split(':')[0])) kinds.set(one.key.split(':')[0], one);

  const against = changes.filter(({ change }) => sharesOf([change]).some((share) => share * input.basis_points < 0));
  const [example] = against.slice(0, 1).map(rowOf);
  const byParts = catalogue.products
    .filter(({ slug, price }) => price.some((rule) => 'part' in rule) && slugs.includes(slug) !== parts)
    .map(({ title, slug }) => String(title || slug));
  return {
    count: changes.length,
    examples: [...kinds.values()].map(rowOf),
    notes: [
      ...copies.map(words.copy),
      sharedCharges.length > 0 && words.sharedCharges(sharedCharges.map(({ label }) => label)),
      byParts.length > 0 && (parts ? words.partsFollow : words.partsStay)(byParts),
      example &&
        words.against(
          against.length,
          texts.doubts.changed(example.place, `${example.before}`, `${example.after}`, null),
        ),
    ].filter((note) => typeof note === 'string'),
  };
}
