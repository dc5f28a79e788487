import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TERMS_SLUG } from '../../../shared/api/content/pages.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { slugOf } from '../../../shared/text/slug.ts';
import { saveAnnouncement } from '../content/announcements.ts';
import { saveBroadcast } from '../content/broadcasts.ts';
import { DEFAULT_MENU } from '../content/destinations.ts';
import { saveManual } from '../content/manuals.ts';
import { allPages, toStaffPage } from '../content/pages.ts';
import { saveMenu } from '../content/save-menu.ts';
import { savePage } from '../content/save-page.ts';
import { storeFile } from '../core/files/files.ts';
import { packageRoot } from '../core/package-root.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { writeSettings } from '../core/settings.ts';
import { DEMO_MANUALS, DEMO_NEWS, DEMO_NOTICES, DEMO_PAGES, DEMO_SETTINGS, DEMO_TERMS } from './content-texts.ts';
import { daysAgo, type Filler } from './filler.ts';

const demoFile = (name: string): Promise<Buffer<ArrayBuffer>> => readFile(join(packageRoot, 'examples/content', name));

async function fillNews(tx: Services, staff: Author): Promise<void> {
  for (const [days, tag, title, picture, description] of DEMO_NEWS.toReversed()) {
    const name = `${picture}.webp`;
    const path =
      picture && (await storeFile(tx, { kind: 'picture', name, mime: 'image/webp', bytes: await demoFile(name) }));
    await saveAnnouncement(daysAgo(tx, Math.max(days, 0)), staff, {
      title,
      tag,
      description,
      date: dayOf(daysAgo(tx, days).now()),
      image_path_url: path && fileUrl(path),
      published: true,
    });
  }
}

async function fillPages(tx: Services, staff: Author): Promise<void> {
  const terms = toStaffPage(await allPages(tx).where('slug', '=', TERMS_SLUG).executeTakeFirstOrThrow());
  const { updated_at: _, ...fields } = terms;
  await savePage(tx, staff, { ...fields, content: DEMO_TERMS });
  for (const page of DEMO_PAGES) await savePage(tx, staff, { ...page, slug: '', published: true });
  const children = [...DEMO_PAGES, terms].map(({ title }) => ({ name: title, link: `/${slugOf(title)}`, roles: [] }));
  const items = DEFAULT_MENU.toSpliced(-1, 0, { name: 'Service', link: '', roles: [], children });
  await saveMenu(tx, staff, { items });
}

export const fillContent: Filler = async (tx, ids) => {
  const staff = { id: ids.users.beheer, impersonatorId: null };
  await writeSettings(tx, DEMO_SETTINGS);
  await fillPages(daysAgo(tx, 75), staff);
  await fillNews(tx, staff);
  for (const [place, [category, name]] of DEMO_MANUALS.entries()) {
    const file = new File([await demoFile(`${slugOf(name)}.pdf`)], `${name}.pdf`);
    await saveManual(daysAgo(tx, 20 + 11 * place), staff, { category, file });
  }
  for (const [days, can_be_deleted, content] of DEMO_NOTICES)
    await saveBroadcast(daysAgo(tx, days), staff, { content, can_be_deleted, company_id: null, last_day: null });
};
