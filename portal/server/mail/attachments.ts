import { findFile, readStoredFile } from '../files/files.ts';
import type { Downloadable } from '../http/download.ts';
import { orderPdf } from '../orders/order-pdf.ts';
import type { Services } from '../services.ts';

/** The path of a stored file, or an order. Its confirmation is made on sending, so ordering never waits for a PDF. */
export type Attachment = string | { order_id: number; name: string };

export async function attachmentName(services: Services, attachment: Attachment): Promise<string> {
  return typeof attachment === 'string' ? ((await findFile(services, attachment))?.name ?? '') : attachment.name;
}

export function readAttachment(services: Services, attachment: Attachment): Promise<Downloadable> {
  return typeof attachment === 'string'
    ? readStoredFile(services, attachment)
    : orderPdf(services, null, attachment.order_id);
}
