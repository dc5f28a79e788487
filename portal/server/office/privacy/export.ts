import { Zip, ZipPassThrough } from 'fflate';
import type { RecordKey } from '../../../../shared/api/office/privacy.ts';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';
import type { Downloadable } from '../../core/http/download.ts';
import { invalid } from '../../core/http/errors.ts';
import { type Fact, factsBlock, letterhead, paragraph, section } from '../../core/pdf/blocks.ts';
import { renderPdf } from '../../core/pdf/render.ts';
import { PAGE_WIDTH } from '../../core/pdf/theme.ts';
import { type Author, record } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { readSettings } from '../../core/settings.ts';
import { mapCalmly } from '../../core/threads/breathe.ts';
import { chaptersOf } from './chapters.ts';
import { loadDossiers, tally } from './dossier.ts';
import { labels, texts } from './texts.ts';

const FORMAT = 1;
const MAX_MEGABYTES = 100;

/** A name that every file system takes, and that stays in its folder. */
const safe = (name: string): string => name.replace(/[^\p{L}\d ._()-]/gu, '_').slice(-100);

/** A file at a time, and as it is: photos and PDFs are compressed already. */
async function zipped(entries: Record<string, Uint8Array>): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  await mapCalmly(Object.entries(entries), ([name, bytes]) => {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  });
  zip.end();
  return Buffer.concat(pieces);
}

export async function exportPerson(services: Services, author: Author, keys: RecordKey[]): Promise<Downloadable> {
  const dossiers = await loadDossiers(services, keys);
  const entries: Record<string, Uint8Array> = {};
  const records: { title: string; facts: Fact[] }[] = [];
  let size = 0;
  for (const dossier of dossiers) {
    for (const { title, created_at, facts, files } of await chaptersOf(services, dossier)) {
      const all: Fact[] = [[labels.dealer, dossier.dealer_name], [labels.date, formatDate(created_at)], ...facts];
      for (const [place, file] of files.entries()) {
        size += file.size;
        if (size > MAX_MEGABYTES * 1e6) throw invalid('records', texts.tooLarge(MAX_MEGABYTES));
        const bytes = await services.files.get(file.path);
        if (!bytes) continue;
        const name = `${records.length + 1} ${safe(title)}/${place + 1} ${safe(file.name)}`;
        entries[name] = bytes;
        all.push([labels.file, name]);
      }
      records.push({ title, facts: all.filter(([, value]) => value) });
    }
  }

  const { site_name: site, contact_email: email } = await readSettings(services);
  const { title } = texts;
  entries[`${title}.json`] = Buffer.from(
    JSON.stringify({ format: FORMAT, created_at: timestamp(services), records }, null, 2),
  );
  entries[`${title}.pdf`] = await renderPdf({
    title,
    author: site,
    footer: `${site} · ${title}`,
    content: [
      letterhead({ name: site, email }, title),
      paragraph(texts.intro(site, formatDate(services.now()))),
      ...records.map(({ title, facts }) => section(title, ...facts.map((fact) => factsBlock([fact], PAGE_WIDTH)))),
    ],
  });
  await record(services, author, { action: 'privacy.exported', details: tally(dossiers) });
  return { name: `${title} ${dayOf(services.now())}.zip`, mime: 'application/zip', bytes: await zipped(entries) };
}
