import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import { PART } from '../../../../shared/api/line.ts';
import type { Article, listArticles } from '../../../../shared/api/lines/parts.ts';
import type { Part } from '../../../../shared/pricing/catalogue.ts';
import { partPrice, soldPer } from '../../../../shared/pricing/parts.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { searchTerms } from '../../../../shared/text/search.ts';
import { orderOf, pageOf } from '../../core/db/list.ts';
import { invalid } from '../../core/http/errors.ts';
import { discountOn, type Terms } from '../../core/terms.ts';
import { mapCalmly } from '../../core/threads/breathe.ts';
import { sortCalmly } from '../../core/threads/sort-calmly.ts';
import type { Pricing } from '../price-line.ts';
import { bare, collator, having, type Order, type Shelf, type ShelvedPart, shelfOf, toOrder } from './shelf.ts';
import { texts } from './texts.ts';

const METRE = 1000;
const MAX_ORDERS = 12;
const SORTS = ['code', 'name', 'price', 'consumer_price'];

function toArticle(part: Part, terms: Terms): Article {
  const discount = discountOn(terms, PART);
  return {
    id: part.code,
    code: part.code,
    name: part.name,
    unit: part.unit,
    category: part.category,
    list_price: part.price,
    net: part.net ?? false,
    per: soldPer(part),
    on_request: part.on_request,
    discount_basis_points: discount,
    markup_basis_points: terms.markup,
    consumer_vat_percent: terms.consumer_vat_percent,
    ...partPrice(part, METRE, discount, terms.markup, terms.consumer_vat_percent),
  };
}

async function sortBy(parts: ShelvedPart[], key: string, discount: number): Promise<ShelvedPart[]> {
  if (key === 'code' || key === 'name') return sortCalmly(parts, (a, b) => collator.compare(a.part[key], b.part[key]));
  const priced = await mapCalmly(parts, (shelved) => ({
    shelved,
    cents: partPrice(shelved.part, METRE, discount, 0).purchase_cents,
  }));
  return (await sortCalmly(priced, (a, b) => a.cents - b.cents)).map(({ shelved }) => shelved);
}

function ascending(shelf: Shelf, key: string, terms: Terms): Promise<Order> {
  // Net parts get no discount, so the order by purchase price depends on it.
  const discount = key === 'price' ? discountOn(terms, PART) : 0;
  const name = `${key} ${discount}`;
  const sorted = shelf.sorted.get(name) ?? sortBy(shelf.parts, key, discount).then(toOrder);
  if (shelf.sorted.size >= MAX_ORDERS) shelf.sorted.clear();
  shelf.sorted.set(name, sorted);
  return sorted;
}

/** Every word of the search must be in the code or the name. A part whose very code was typed comes first. */
export async function findArticles(
  { catalogue, terms }: Pricing,
  input: InputOf<typeof listArticles>,
): Promise<Page<Article>> {
  const shelf = await shelfOf(catalogue);
  const { key, direction } = orderOf(input, SORTS, 'asc');
  const category = input.category ? shelf.categories.get(input.category) : null;
  if (category === undefined) throw invalid('category', texts.unknownCategory);
  const typed = fold(input.search ?? '');
  // The shelf holds every number bare too, so one spelling will do.
  const words = [...new Set(searchTerms(typed).map(([spelling = '']) => spelling))];

  const matches = having(await ascending(shelf, key, terms), words);
  const found = category ? matches.filter(({ within }) => within.includes(category)) : matches;
  if (direction === 'desc') found.reverse();
  const named = typed && shelf.byBareCode.get(bare(typed));
  const exact = named ? found.indexOf(named) : -1;
  if (exact > 0) found.unshift(...found.splice(exact, 1));

  const { page = 1, per_page = 10 } = input;
  const rows = found.slice((page - 1) * per_page, page * per_page).map(({ part }) => toArticle(part, terms));
  return pageOf(rows, found.length, page, per_page);
}
