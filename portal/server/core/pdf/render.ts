import { LRUCache } from 'lru-cache';
import { sha256 } from '../secrets.ts';
import { HOUR, MINUTE } from '../services.ts';
import { currentAsker } from '../threads/asker.ts';
import { breathe } from '../threads/breathe.ts';
import { createMaker } from '../threads/maker.ts';
import type { PdfDefinition } from './definition.ts';

/** Of a definition as JSON without its pictures: about thirty lines, or a third of a second. */
const LARGE = 60_000;

// Two threads, so that a signing never waits for a document of hundreds of pages.
const makeUsual = createMaker<PdfDefinition>('pdf', {
  queue: 100,
  queueEach: 20,
  heapMegabytes: 192,
  idleMs: 5 * MINUTE,
  nice: 2,
});
const makeLarge = createMaker<PdfDefinition>('pdf', { name: 'large pdf', heapMegabytes: 256 });

/** By a digest of all that they show, so none can be out of date. */
const made = new LRUCache<string, Buffer>({ maxSize: 24e6, sizeCalculation: ({ length }) => length, ttl: HOUR });
const making = new Map<string, Promise<Buffer>>();

/**
 * Every PDF is made here, off the main thread, and the same one only once. It reads no file and no URL that the content
 * names.
 */
export async function renderPdf(definition: PdfDefinition): Promise<Buffer> {
  await breathe();
  const json = JSON.stringify(definition);
  await breathe();
  const key = sha256(json);
  const known = made.get(key) ?? making.get(key);
  if (known) return known;
  const make = json.replace(/;base64,[^"]*/g, '').length > LARGE ? makeLarge : makeUsual;
  const result = make(definition);
  // A person does not join background work, which may be far back in the line.
  if (!currentAsker().background) making.set(key, result);
  try {
    const pdf = await result;
    made.set(key, pdf);
    return pdf;
  } finally {
    if (making.get(key) === result) making.delete(key);
  }
}
