import type { Quote } from '../../../shared/api/quotes/quote.ts';
import type { Services } from '../core/services.ts';

export interface Drawn {
  customer_signature: string;
  advisor_signature: string;
}

/** Those drawn for anything but the quote as it stands are void. */
export async function keptSignatures(services: Services, { id, fingerprint }: Quote): Promise<Drawn> {
  const kept = await services.db
    .selectFrom('quote_signatures')
    .select(['customer as customer_signature', 'adviser as advisor_signature'])
    .where('quote_id', '=', id)
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return kept ?? { customer_signature: '', advisor_signature: '' };
}
