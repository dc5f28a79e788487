import type { InputOf } from '../../../shared/api/endpoint.ts';
import type * as api from '../../../shared/api/payments/online.ts';
import { requireRecentLogin } from '../accounts/guards.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { Tables } from '../core/db/schema.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { bit } from '../core/db/values.ts';
import { invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { record } from '../core/record.ts';
import { decrypt, encrypt } from '../core/secrets.ts';
import { HOUR, type Services } from '../core/services.ts';
import { BAD_KEY, getOrder, newId, receivesWebhooks } from './multisafepay.ts';
import { texts } from './texts.ts';

const KEY_RATE = { limit: 30, windowMs: HOUR };

export function findWebsiteKey(services: Services, companyId: number): Promise<Tables['website_keys'] | undefined> {
  return services.db.selectFrom('website_keys').selectAll().where('company_id', '=', companyId).executeTakeFirst();
}

export async function readWebsiteKey(services: Services, companyId: number): Promise<api.WebsiteKey> {
  const website = await findWebsiteKey(services, companyId);
  return {
    key_ends_in: website ? decrypt(services.secret, website.api_key).slice(-4) : null,
    test: website?.test === 1,
    simulated: services.config.terminal.simulated,
    webhooks: receivesWebhooks(services.config),
  };
}

/** Asks for an order that does not exist, so that a wrong key fails the dealer now and no customer later. */
async function tryKey(services: Services, companyId: number, key: string, test: boolean): Promise<void> {
  if (!key) throw invalid('api_key', texts.websiteKeyNeeded);
  await throttle(services, `website key ${companyId}`, KEY_RATE);
  const reply = await getOrder(services, { key, test }, newId('proef'));
  if (reply.kind === 'refused' && reply.code === BAD_KEY) throw invalid('api_key', texts.badWebsiteKey(test));
}

/** Null removes it. The key decides whose account the money goes to, so an open browser is not enough to change it. */
export async function saveWebsiteKey(
  services: Services,
  actor: CompanyActor,
  given: InputOf<typeof api.saveWebsiteKey> | null,
): Promise<api.WebsiteKey> {
  const company_id = actor.company.id;
  const test = given?.test ?? false;
  await requireRecentLogin(services, actor);
  if (given) await tryKey(services, company_id, given.api_key, test);
  return inTransaction(services, async (tx) => {
    if (given) {
      const row = { api_key: encrypt(tx.secret, given.api_key), test: bit(test) };
      await tx.db
        .insertInto('website_keys')
        .values({ company_id, ...row })
        .onConflict((conflict) => conflict.column('company_id').doUpdateSet(row))
        .execute();
    } else await tx.db.deleteFrom('website_keys').where('company_id', '=', company_id).execute();
    const details = { active: !!given, test_environment: test };
    await record(tx, actor, { action: 'company.website_key_changed', subject_id: company_id, company_id, details });
    return readWebsiteKey(tx, company_id);
  });
}
