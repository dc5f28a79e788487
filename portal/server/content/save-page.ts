import * as api from '../../../shared/api/content/content-admin.ts';
import { TERMS_SLUG } from '../../../shared/api/content/pages.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { slugOf } from '../../../shared/text/slug.ts';
import { searchText } from '../core/db/list.ts';
import { bit } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { RESERVED_SLUGS } from './destinations.ts';
import { allPages, toStaffPage } from './pages.ts';
import { lockContent, nextRevision, stillThere } from './revision.ts';
import { plainText, sanitise } from './sanitise.ts';
import { moveMenuLink } from './save-menu.ts';
import { texts } from './texts.ts';

async function checkSlug(tx: Services, slug: string, id?: number): Promise<void> {
  if (!slug) throw invalid('slug', texts.slugEmpty);
  if (RESERVED_SLUGS.has(slug)) throw invalid('slug', texts.slugReserved(slug));
  const holder = await allPages(tx).where('slug', '=', slug).executeTakeFirst();
  if (holder && holder.id !== id) throw invalid('slug', texts.slugTaken(holder.title));
}

export async function savePage(
  tx: Services,
  author: Author,
  { id, revision, ...given }: InputOf<typeof api.savePage>,
): Promise<{ id: number }> {
  await lockContent(tx);
  const before = id ? stillThere(await allPages(tx).where('id', '=', id).executeTakeFirst()) : undefined;
  const input = mergeEdit(api.savePage.input, given, before ? toStaffPage(before) : {});
  const content = await sanitise('content', input.content);
  const slug = slugOf(input.slug || input.title);
  if (before?.slug === TERMS_SLUG && slug !== TERMS_SLUG) throw invalid('slug', texts.termsStay);
  if (before?.slug === TERMS_SLUG && !input.published) throw invalid('published', texts.termsStay);
  await checkSlug(tx, slug, id);

  const values = {
    ...input,
    slug,
    content,
    for_fitters: bit(input.for_fitters),
    published: bit(input.published),
    search: searchText(input.title, slug, input.subtitle, plainText(content)),
    updated_at: timestamp(tx),
  };
  const write = before
    ? tx.db
        .updateTable('pages')
        .set({ ...values, revision: nextRevision(before.revision, revision) })
        .where('id', '=', before.id)
        .returning('id')
    : tx.db.insertInto('pages').values(values).returning('id');
  const saved = await write.executeTakeFirstOrThrow();
  if (before && before.slug !== slug) await moveMenuLink(tx, `/${before.slug}`, `/${slug}`);
  await record(tx, author, { action: 'page.saved', subject_id: saved.id, details: { slug } });
  return saved;
}

export async function removePage(tx: Services, author: Author, id: number): Promise<void> {
  const removed = stillThere(await tx.db.deleteFrom('pages').where('id', '=', id).returning('slug').executeTakeFirst());
  if (removed.slug === TERMS_SLUG) throw conflict(texts.termsStay);
  await record(tx, author, { action: 'page.removed', subject_id: id, details: removed });
}
