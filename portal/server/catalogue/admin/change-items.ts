import { CHARGES_ITEM, casesItem, PARTS_ITEM, productItem, type Seen } from '../../../../shared/api/catalogue/admin.ts';
import { conflict, found, notFound } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { BOOK_TEXTS } from '../book/texts.ts';
import { usesOf } from '../grid-uses.ts';
import { type Item, isGrid, nameIn } from '../items.ts';
import { changeDraft, type Draft, editItem, expectSeen, withDraft } from './draft.ts';
import { usersOf } from './edit-shared.ts';
import { texts } from './texts.ts';

/** The charges as they are without a product: one that was for no other goes too. */
function chargesWithout({ catalogue }: Draft, item: string): Item | undefined {
  const charges = (catalogue.charges ?? []).flatMap((charge) => {
    const products = charge.products?.filter((slug) => productItem(slug) !== item);
    return products?.length === 0 ? [] : { ...charge, ...(products && { products }) };
  });
  return charges.length > 0 ? { charges } : undefined;
}

export function removeItem(services: Services, author: Author, seen: Seen[number]): Promise<void> {
  if (seen.item === PARTS_ITEM) throw notFound();
  return withDraft(services, async (draft, tx) => {
    expectSeen(draft, [seen]);
    const uses = isGrid(found(draft.items.get(seen.item))) ? usesOf(draft.catalogue, nameIn(seen.item)) : [];
    if (uses.length > 0) throw conflict(texts.inUse(uses.map(({ title }) => title)));
    const readers = usersOf(draft.catalogue, seen.item);
    if (readers.length > 0) throw conflict(BOOK_TEXTS.inUse(readers));
    const charged = draft.catalogue.charges?.some(({ products }) => products?.map(productItem).includes(seen.item));
    if (charged) await editItem(tx, author, draft, CHARGES_ITEM, chargesWithout(draft, seen.item));
    const slug = nameIn(seen.item);
    if (seen.item === productItem(slug)) await editItem(tx, author, draft, casesItem(slug), undefined);
    await editItem(tx, author, draft, seen.item, undefined);
  });
}

export function discardChanges(services: Services, author: Author, seen: Seen): Promise<void> {
  return withDraft(services, async (draft, tx) => {
    expectSeen(draft, seen);
    await changeDraft(
      tx,
      author,
      draft,
      seen.map(({ item }) => [item, draft.live.get(item)]),
    );
    await record(tx, author, { action: 'catalogue.discarded', details: { items: seen.map(({ item }) => item) } });
  });
}
