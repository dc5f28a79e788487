import type { Line } from '../../../shared/api/line.ts';
import { same } from '../../../shared/api/values.ts';
import type { Impression } from '../../../shared/drawing/perspective.ts';
import { claimPhotos, copyPhotos, type PhotoOwner } from '../core/files/photos.ts';
import type { Services } from '../core/services.ts';
import { QUOTE_PHOTO } from './files.ts';
import type { StoredQuote } from './stored-quote.ts';
import type { QuoteContent } from './tables.ts';

// A photo of a quote can be for the fitter, bear an impression, or both. It stays for as long as either names it.

export async function changePhotos(
  tx: Services,
  user: { id: number },
  { row, content }: StoredQuote,
  given: { images?: string[]; impressions?: Impression[] },
): Promise<void> {
  if (!given.images && !given.impressions) return;
  const { images = content.assembly.images, impressions = content.impressions ?? [] } = given;
  const owner = { kind: QUOTE_PHOTO, owner_id: row.id, company_id: row.company_id };
  const own = await claimPhotos(tx, user, owner, [...images, ...impressions.map(({ path }) => path)]);
  content.assembly.images = own.filter((path) => images.includes(path));
  const kept = impressions.filter(({ path }) => own.includes(path));
  if (!same(kept, content.impressions ?? [])) content.impressions = kept;
}

/** For a new quote: its own copies of the photos, and windows that name its lines by their new `ids`. */
export async function withOwnPhotos(
  tx: Services,
  content: QuoteContent,
  owner: Omit<PhotoOwner, 'kind'>,
  ids: Map<string | undefined, string>,
): Promise<QuoteContent> {
  const { assembly, impressions = [] } = content;
  const copies = new Map<string, string | undefined>();
  for (const path of new Set([...assembly.images, ...impressions.map((one) => one.path)]))
    copies.set(path, (await copyPhotos(tx, [path], { ...owner, kind: QUOTE_PHOTO }))[0]);
  return {
    ...content,
    assembly: { ...assembly, images: assembly.images.flatMap((path) => copies.get(path) ?? []) },
    impressions: impressions.flatMap((one) => {
      const path = copies.get(one.path);
      const windows = one.windows.filter(({ line }) => ids.has(line));
      return path
        ? { ...one, path, windows: windows.map((placed) => ({ ...placed, line: ids.get(placed.line) })) }
        : [];
    }),
  };
}

/** What the customer gets to see: a line that has gone takes its windows along, and the last of those its photo. */
export function shownImpressions(impressions: Impression[] | undefined, lines: Line[]): Impression[] {
  return (impressions ?? [])
    .map((one) => ({ ...one, windows: one.windows.filter(({ line }) => lines.some(({ id }) => id === line)) }))
    .filter(({ windows }) => windows.length > 0);
}
