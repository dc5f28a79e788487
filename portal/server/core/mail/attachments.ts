import { orderPdf } from '../../orders/order-pdf.ts';
import { findFile, readStoredFile } from '../files/files.ts';
import type { Downloadable } from '../http/download.ts';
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

/** An order's mail lists all that its PDF does, so a PDF that keeps failing does not hold the order back. */
export async function attachmentsFor(
  services: Services,
  attachments: Attachment[],
  attempt: number,
): Promise<Downloadable[]> {
  const files = attachments.map((attachment) =>
    readAttachment(services, attachment).catch((err: unknown) => {
      if (typeof attachment === 'string' || attempt < 3) throw err;
      services.log.warn({ err, order: attachment.order_id }, 'mailing an order without its PDF');
      return [];
    }),
  );
  return (await Promise.all(files)).flat();
}
