import { randomInt } from 'node:crypto';
import { sha256 } from '../../core/secrets.ts';
import type { Services } from '../../core/services.ts';

const COUNT = 8;
/** Without the letters that look like digits. Twenty-four of them hold 120 bits, for which a plain hash will do. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

const group = (): string => Array.from({ length: 6 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

function hashOf(typed: string): string {
  const bare = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  return sha256(bare.replace(/o/g, '0').replace(/[il]/g, '1'));
}

export async function replaceRecoveryCodes(tx: Services, user_id: number): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () => Array.from({ length: 4 }, group).join('-'));
  await tx.db.deleteFrom('recovery_codes').where('user_id', '=', user_id).execute();
  await tx.db
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id, hash: hashOf(code) })))
    .execute();
  return codes;
}

/** True for the one caller that used it up. */
export async function spendRecoveryCode(tx: Services, userId: number, typed: string): Promise<boolean> {
  const { numDeletedRows } = await tx.db
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('hash', '=', hashOf(typed))
    .executeTakeFirst();
  return numDeletedRows > 0;
}

export async function recoveryCodesLeft(services: Services, userId: number): Promise<number> {
  return (await services.db.selectFrom('recovery_codes').select('hash').where('user_id', '=', userId).execute()).length;
}
