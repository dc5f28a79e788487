import { findFile, readStoredFile } from '../files/files.ts';
import type { Downloadable } from '../http/download.ts';
import type { Services } from '../services.ts';

/** The path of a stored file, or a document of an area's `attachments`. That is made on sending, so no call waits for it. */
export type Attachment = string | { name: string; [key: `${string}_id`]: number };

export async function attachmentName(services: Services, attachment: Attachment): Promise<string> {
  return typeof attachment === 'string' ? ((await findFile(services, attachment))?.name ?? '') : attachment.name;
}

export async function readAttachment(services: Services, attachment: Attachment): Promise<Downloadable> {
  if (typeof attachment === 'string') return readStoredFile(services, attachment);
  for (const [key, id] of Object.entries(attachment)) {
    const make = services.areas.find(({ attachments }) => attachments?.[key])?.attachments?.[key];
    if (make) return make(services, Number(id));
  }
  throw new Error(`Nothing can make ${attachment.name}`);
}

/** A mail says all that such a document does, so one that keeps failing does not hold the mail back. */
export async function attachmentsFor(
  services: Services,
  attachments: Attachment[],
  attempt: number,
): Promise<Downloadable[]> {
  const files = attachments.map((attachment) =>
    readAttachment(services, attachment).catch((err: unknown) => {
      if (typeof attachment === 'string' || attempt < 3) throw err;
      services.log.warn({ err, attachment }, 'mailing without a document');
      return [];
    }),
  );
  return (await Promise.all(files)).flat();
}
