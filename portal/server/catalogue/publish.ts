import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import { type Author, record } from '../audit/record.ts';
import { inTransaction, lock } from '../db/transaction.ts';
import { toJson } from '../db/values.ts';
import { sha256 } from '../secrets.ts';
import { type Services, timestamp } from '../services.ts';
import { liveVersion } from './live.ts';

export interface Publication {
  version: number;
  /** False when the live version already held the same. */
  changed: boolean;
}

/** Stores a checked catalogue as a new, immutable version, live now or from `liveAt`. */
export async function publishCatalogue(
  services: Services,
  author: Author,
  catalogue: Catalogue,
  { note = '', liveAt }: { note?: string; liveAt?: string } = {},
): Promise<Publication> {
  const data = toJson(catalogue);
  const hash = sha256(data);
  const publication = await inTransaction(services, async (tx) => {
    await lock(tx, 'catalogue');
    const live = await liveVersion(tx);
    if (!liveAt && live?.hash === hash) return { version: live.id, changed: false };
    const now = timestamp(tx);
    const { id } = await tx.db
      .insertInto('catalogue_versions')
      .values({ data, hash, note, user_id: author?.id, live_at: liveAt ?? now, created_at: now })
      .returning('id')
      .executeTakeFirstOrThrow();
    await record(tx, author, {
      action: 'catalogue.published',
      subject_id: id,
      details: { note, live_at: liveAt ?? now },
    });
    return { version: id, changed: true };
  });
  services.catalogues.checkedAt = 0;
  return publication;
}
