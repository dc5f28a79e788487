import { casesItem, productItem, type Seen } from '../../../../shared/api/catalogue/admin.ts';
import type { importCases, listCases, renewCases, saveCase } from '../../../../shared/api/catalogue/cases.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import { readAnswers, writeAnswers } from '../../../../shared/catalogue/cases/answers.ts';
import { CASE } from '../../../../shared/catalogue/cases/texts.ts';
import { readProduct } from '../../../../shared/catalogue/read-product.ts';
import { withBook } from '../../../../shared/pricing/book.ts';
import { MAX_LIST_CENTS } from '../../../../shared/pricing/price.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import { pageOf } from '../../core/db/list.ts';
import { conflict, found, invalid } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { type Draft, editItem, expectSeen, readDraft, withDraft } from '../admin/draft.ts';
import { caseResults, withChosen } from '../admin/review.ts';
import { texts } from '../admin/texts.ts';
import { bytesOf, readApart } from '../book/thread.ts';
import { catalogueOf, type Item, revisionOf, withItems } from '../items.ts';
import { prove } from '../proof/thread.ts';
import { addedCases, asChanges } from './case-changes.ts';
import { caseId } from './case-id.ts';

const MAX_FAILED = 20;

async function store(
  tx: Services,
  author: Author,
  draft: Draft,
  changes: Map<string, Item | undefined>,
): Promise<void> {
  for (const [key, item] of changes) await editItem(tx, author, draft, key, item);
}

export async function listDraftCases(
  services: Services,
  { search = '', product, page = 1, per_page = 25 }: InputOf<typeof listCases>,
): Promise<OutputOf<typeof listCases>> {
  const { items, live } = await readDraft(services);
  const all = await caseResults(services, items);
  const isFound = searchFor(search);
  const rows = all
    .filter(
      (row) => (!product || row.product === product) && isFound(row.title, ...row.summary.map(({ value }) => value)),
    )
    .sort((a, b) => Number(a.holds) - Number(b.holds));
  const before = new Map(catalogueOf(live).cases?.map((one) => [caseId(one), one.price]));
  const data = rows.slice((page - 1) * per_page, page * per_page).map((row) => ({
    ...row,
    state: !before.has(row.key)
      ? ('new' as const)
      : before.get(row.key) === row.price
        ? ('live' as const)
        : ('changed' as const),
  }));
  return {
    ...pageOf(data, rows.length, page, per_page),
    count: all.length,
    failed: all.filter(({ holds }) => !holds).length,
  };
}

export function keepCase(
  services: Services,
  author: Author,
  { product: slug, answers, price }: InputOf<typeof saveCase>,
): Promise<void> {
  if (typeof price === 'number' && !(price > 0 && price <= MAX_LIST_CENTS))
    throw invalid('price', CASE.noPrice(price / 100).nl);
  return withDraft(services, (draft, tx) => {
    const { product } = readProduct(found(draft.items.get(productItem(slug))));
    if (!product) throw invalid('product', CASE.faultyProduct.nl);
    // As a sheet's are read, so that every case can be exported and read in again.
    const read = readAnswers(withBook(product, draft.catalogue), writeAnswers(answers));
    if ('cause' in read) throw invalid('answers', read.cause.nl);
    return store(tx, author, draft, addedCases(draft, [{ product: slug, answers: read.answers, price }]));
  });
}

export function dropCases(services: Services, author: Author, keys: string[]): Promise<void> {
  const dropped = new Set(keys);
  return withDraft(services, (draft, tx) =>
    store(tx, author, draft, asChanges(draft, draft.catalogue.cases?.filter((one) => !dropped.has(caseId(one))) ?? [])),
  );
}

export async function importCasesFile(
  services: Services,
  author: Author,
  { file, replace, revision, ...answers }: InputOf<typeof importCases>,
): Promise<OutputOf<typeof importCases>> {
  const seen = await readDraft(services);
  const { cases, unread } = await readApart('casesFile', await bytesOf(file), seen.catalogue, answers);
  const changesTo = (draft: Draft): Map<string, Item | undefined> => (replace ? asChanges : addedCases)(draft, cases);
  const changes = changesTo(seen);
  const own = new Set(cases.map(caseId));
  const results = await caseResults(services, withItems(seen.items, changes, changes.keys()));
  const failed = results.filter(({ key, holds }) => !holds && own.has(key));
  const before = new Map(seen.catalogue.cases?.map((one) => [caseId(one), one.price]));
  const known = cases.filter((one) => before.has(caseId(one)));
  const same = known.filter((one) => before.get(caseId(one)) === one.price).length;

  if (revision) {
    await withDraft(services, (draft, tx) => {
      // Adding takes nothing from a colleague.
      if (replace && revision !== revisionOf(draft.catalogue.cases))
        throw conflict(texts.changedMeanwhile(texts.theDraft));
      return store(tx, author, draft, changesTo(draft));
    });
  }
  return {
    revision: revisionOf(seen.catalogue.cases),
    added: cases.length - known.length,
    changed: known.length - same,
    same,
    removed: replace ? before.size - known.length : 0,
    failed: failed.length,
    rows: failed.slice(0, MAX_FAILED),
    unread: unreadInDutch(unread),
  };
}

export async function renewDraftCases(
  services: Services,
  author: Author,
  seen: Seen,
): Promise<OutputOf<typeof renewCases>> {
  const before = await readDraft(services);
  expectSeen(before, seen);
  const chosen = withChosen(before, seen);
  const reviewed = await caseResults(services, chosen);
  // The draft's own cases are renewed, also where those were not among the chosen changes.
  const failing = [...new Set(reviewed.flatMap(({ holds, product }) => (holds ? [] : casesItem(product))))];
  const { changes, renewed, removed } = await prove('renew', before.live, withItems(chosen, before.items, failing));
  await withDraft(services, (draft, tx) => {
    expectSeen(draft, [...seen, ...failing.map((item) => ({ item, revision: revisionOf(before.items.get(item)) }))]);
    return store(tx, author, draft, changes);
  });
  return { renewed, removed, items: failing };
}
