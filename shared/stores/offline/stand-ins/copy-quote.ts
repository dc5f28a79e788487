import { newId } from '../../../api/client.ts';
import { fileUrl } from '../../../api/files.ts';
import { uploadPhotos } from '../../../api/quotes/photos.ts';
import type { Quote } from '../../../api/quotes/quote.ts';
import { addQuoteLines } from '../../../api/quotes/quote-lines.ts';
import { createQuote, updateQuote } from '../../../api/quotes/quotes.ts';
import { replaceLeaves } from '../../../offline/local-ids.ts';
import { quoteChanges, valuesOf } from '../../../quotes/values.ts';
import type { Device } from '../device.ts';

/** For a quote that was decided or removed meanwhile: all of it, as the device shows it, becomes a new one. */
export async function saveAsNewQuote(device: Device, path: string): Promise<number> {
  const quote = device.view().at(path) as Quote;
  const renamed = new Map<unknown, unknown>(quote.order_items.map(({ id }) => [id, newId()]));
  // The old quote's photos stay its own.
  for (const photo of new Set([...quote.assembly.images, ...quote.impressions.map((one) => one.path)])) {
    const stored = await device.bytes(fileUrl(photo));
    const files = stored ? [new File([stored.bytes], 'foto', { type: stored.type })] : [];
    renamed.set(photo, (await device.later(uploadPhotos, { files })).paths[0] ?? null);
  }
  const copy = replaceLeaves(quote, (leaf) => (renamed.has(leaf) ? renamed.get(leaf) : leaf));

  const { id } = await device.later(createQuote, {});
  await device.later(addQuoteLines, { id, lines: copy.order_items });
  await device.later(updateQuote, { id, ...quoteChanges(valuesOf(copy), {}) });
  await device.forget(path);
  return id;
}
