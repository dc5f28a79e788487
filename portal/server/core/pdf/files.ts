import type { Downloadable } from '../http/download.ts';
import type { Services } from '../services.ts';
import type { PdfDefinition } from './definition.ts';
import { type PdfImage, pdfImage } from './image.ts';
import { renderPdf } from './render.ts';

export function pdfFile(title: string, bytes: Uint8Array): Downloadable {
  return { name: `${title}.pdf`, mime: 'application/pdf', bytes };
}

/** A document as a file that is named after its title. Its footer is its author and its title, unless given. */
export async function renderPdfFile(definition: PdfDefinition & { author: string }): Promise<Downloadable> {
  const { title, author } = definition;
  return pdfFile(title, await renderPdf({ footer: `${author} · ${title}`, ...definition }));
}

/** Null without a path, and for a file that is gone: a document is still of use without its picture. */
export async function storedImage(services: Services, path: string | null, pixels?: number): Promise<PdfImage | null> {
  const bytes = path ? await services.files.get(path) : null;
  return bytes && pdfImage(bytes, pixels);
}
