import { setTimeout } from 'node:timers/promises';
import { casesItem, type DraftFinding, type Seen } from '../../../../shared/api/catalogue/admin.ts';
import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import type { Review, reviewDraft } from '../../../../shared/api/catalogue/proof.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { CASE } from '../../../../shared/catalogue/cases/texts.ts';
import { error, type Fault } from '../../../../shared/catalogue/fault.ts';
import { IMAGE_ROOT, imagesOf } from '../../../../shared/catalogue/images.ts';
import { WHOLE } from '../../../../shared/catalogue/texts.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import { imageNames, MAX_IMAGES_BYTES } from '../images.ts';
import { catalogueOf, type Items, itemsOf, revisionOfAll, titleOf, withItems } from '../items.ts';
import { plannedVersion, readVersion } from '../live.ts';
import type { Ordered } from '../proof/effects.ts';
import { findingsOf } from '../proof/findings.ts';
import { prove, type Running, shared } from '../proof/thread.ts';
import { FOLDER } from '../texts.ts';
import { type Draft, expectSeen, readDraft } from './draft.ts';

const ORDERED_LINES = 200;
/** How long a call waits for the review before it tells how far that is. */
const PATIENCE_MS = 600;

async function imageFaults({ db }: Services, catalogue: Catalogue): Promise<Fault[]> {
  const { products, lists = {} } = catalogue;
  const stored = await db.selectFrom('catalogue_images').select(['name', 'size']).execute();
  const used = imageNames(catalogue);
  const addresses = new Set(stored.map(({ name }) => IMAGE_ROOT + name));
  const bytes = stored.reduce((sum, { name, size }) => sum + (used.has(name) ? size : 0), 0);
  const pictured = [
    ...products.map((item, index) => ({ item, at: ['products', index] })),
    ...Object.entries(lists).map(([name, item]) => ({ item, at: ['lists', name] })),
  ];
  const missing = pictured.flatMap(({ item, at }) =>
    imagesOf(item)
      .filter(({ address }) => !/^https:/i.test(address) && !addresses.has(address))
      .map(({ address, path }) => error([...at, ...path], WHOLE.missingImage(address))),
  );
  return bytes > MAX_IMAGES_BYTES ? [...missing, error([], FOLDER.imagesTooLarge(MAX_IMAGES_BYTES))] : missing;
}

async function imageFindings(services: Services, items: Items): Promise<DraftFinding[]> {
  const catalogue = catalogueOf(items);
  return findingsOf(catalogue, await imageFaults(services, catalogue));
}

/** The live catalogue with only these changes, so that a colleague's unfinished product holds nobody up. */
export function withChosen({ live, items }: Draft, seen: Pick<Seen[number], 'item'>[]): Items {
  return withItems(
    live,
    items,
    seen.map(({ item }) => item),
  );
}

/** What `lamel check` would say of a catalogue but for its cases, errors first. */
export async function checkItems(services: Services, items: Items): Promise<DraftFinding[]> {
  const checked = shared(services, `check ${revisionOfAll(items)}`, () => prove('check', items));
  return [...(await imageFindings(services, items)), ...(await checked.result)];
}

/** Every case, with what these items give for it. */
export async function caseResults(services: Services, items: Items): Promise<CaseRow[]> {
  if (!catalogueOf(items).cases) return [];
  return shared(services, `cases ${revisionOfAll(items)}`, () => prove('cases', items)).result;
}

export function caseFinding({ product, sizes, price, found, reason }: CaseRow): DraftFinding {
  const item = casesItem(product);
  return {
    severity: 'error',
    item,
    path: [],
    place: [titleOf(item, undefined), sizes].filter(Boolean).join(' › '),
    message: found === null ? `${reason}` : CASE.differs(price, found, reason ?? undefined).nl,
  };
}

/** Those of imported orders were never configured here. */
async function lastOrdered({ db }: Services): Promise<Ordered[]> {
  const rows = await db
    .selectFrom('order_lines')
    .innerJoin('orders', 'orders.id', 'order_lines.order_id')
    .select(['line', 'number', 'delivery_method'])
    .where('imported', '=', 0)
    .orderBy('order_lines.order_id', 'desc')
    .orderBy('position', 'desc')
    .limit(ORDERED_LINES + 1)
    .execute();
  const cut = rows[ORDERED_LINES]?.number;
  return rows.slice(0, ORDERED_LINES).map(({ line, number, delivery_method }) => {
    const { product, answers, part, quantity, purchase_cents } = fromJson(line);
    const order = { order: number, delivered: delivery_method === 'delivery', whole: number !== cut };
    return { product, answers, part, quantity, purchase_cents, ...order };
  });
}

/** The page that asks how far it is, and then the call that publishes, share one review. */
export async function startReview(services: Services, draft: Draft, seen: Seen): Promise<Running<Review>> {
  const { live, rows } = draft;
  const next = withChosen(draft, seen);
  const overrules = seen.flatMap(({ item }) => (rows.get(item)?.overrules ? item : [])).sort();
  const plan = await plannedVersion(services);
  const key = JSON.stringify(['review', draft.liveVersion, revisionOfAll(next), plan?.hash, overrules]);
  return shared(services, key, async (progress) => {
    const planned = plan && itemsOf(await readVersion(services, plan.id));
    const ordered = await lastOrdered(services);
    const review = await prove('review', { live, next, planned, ordered, overrules, progress });
    return { ...review, findings: [...(await imageFindings(services, next)), ...review.findings] };
  });
}

export async function followReview(services: Services, seen: Seen): Promise<OutputOf<typeof reviewDraft>> {
  const draft = await readDraft(services);
  expectSeen(draft, seen);
  const { result, progress } = await startReview(services, draft, seen);
  const review = await Promise.race([result, setTimeout(PATIENCE_MS, null)]);
  return { done: Atomics.load(progress, 0), total: Atomics.load(progress, 1), review };
}
