import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { correctDealerPoints } from '../../../shared/api/points/points.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { found, invalid } from '../core/http/errors.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { book, openLedger } from './ledger.ts';
import { texts } from './texts.ts';

/** Stops a slip of the finger; what orders earn has no limit. */
const MAX_BALANCE = 1_000_000_000;

/** Adds points, or takes them off, with a reason that the dealer reads. Answers with the new balance. */
export function correctPoints(
  services: Services,
  author: Author,
  { company_id, points, description }: InputOf<typeof correctDealerPoints>,
): Promise<number> {
  return inTransaction(services, async (tx) => {
    const company = await tx.db.selectFrom('companies').select('id').where('id', '=', company_id).executeTakeFirst();
    found(company, texts.unknownDealer);
    const before = await openLedger(tx, company_id);
    const balance = before + points;
    if (points < 0 && balance < 0) throw invalid('points', texts.tooFew(before));
    if (points > 0 && balance > MAX_BALANCE) throw invalid('points', texts.tooMany);
    await book(tx, author, 'points.corrected', { company_id, points, balance, description });
    return balance;
  });
}
