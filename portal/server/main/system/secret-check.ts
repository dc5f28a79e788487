import { SetupError } from '../../core/config.ts';
import type { Db } from '../../core/db/schema.ts';
import { sign } from '../../core/secrets.ts';

const KEY = 'secret_check';
const checkOf = (secret: string): string => sign(secret, 'installation', KEY);

/** The first server to start says which secret is the installation's. */
export async function claimSecret(db: Db, secret: string): Promise<void> {
  if (await storedCheck(db)) return;
  await db
    .insertInto('installation')
    .values({ key: KEY, value: checkOf(secret) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function storedCheck(db: Db): Promise<string | undefined> {
  return (await db.selectFrom('installation').select('value').where('key', '=', KEY).executeTakeFirst())?.value;
}

/** With another secret, what is stored encrypted would fail only when someone needs it. */
export async function refuseOtherSecret(db: Db, secret: string): Promise<void> {
  const stored = await storedCheck(db);
  if (stored && stored !== checkOf(secret)) {
    throw new SetupError(
      "LAMEL_SECRET is not the one that this database was used with. Give every process the same: it is the first one's LAMEL_SECRET, or the file 'secret' in its data folder.",
    );
  }
}
