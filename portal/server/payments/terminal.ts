import type { InputOf } from '../../../shared/api/endpoint.ts';
import { saveTerminal as endpoint, type Terminal } from '../../../shared/api/payments/terminal.ts';
import { requireRecentLogin } from '../accounts/guards.ts';
import type { Actor } from '../core/actor.ts';
import type { Tables } from '../core/db/schema.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import { decrypt, encrypt } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { receivesWebhooks } from './multisafepay.ts';
import { texts } from './texts.ts';

export function findTerminal(services: Services, companyId: number): Promise<Tables['terminals'] | undefined> {
  return services.db.selectFrom('terminals').selectAll().where('company_id', '=', companyId).executeTakeFirst();
}

export async function readTerminal(services: Services, companyId: number): Promise<Terminal> {
  const terminal = await findTerminal(services, companyId);
  return {
    terminal_id: terminal?.terminal_id ?? null,
    key_ends_in: terminal ? decrypt(services.secret, terminal.api_key).slice(-4) : null,
    simulated: services.config.terminal.simulated,
    webhooks: receivesWebhooks(services.config),
  };
}

/** The key decides whose account the money goes to, so an open browser is not enough to change it. */
export async function saveTerminal(
  services: Services,
  actor: Actor,
  company_id: number,
  given: InputOf<typeof endpoint>,
): Promise<Terminal> {
  await requireRecentLogin(services, actor);
  return inTransaction(services, async (tx) => {
    await lock(tx, `terminal settings ${company_id}`);
    const before = await findTerminal(tx, company_id);
    const { terminal_id, api_key: key } = mergeEdit(endpoint.input, given, { terminal_id: before?.terminal_id ?? '' });
    if (key && !terminal_id) throw invalid('terminal_id', texts.terminalNeeded);
    if (terminal_id) {
      const api_key = key ? encrypt(tx.secret, key) : before?.api_key;
      if (!api_key) throw invalid('api_key', texts.keyNeeded);
      await tx.db
        .insertInto('terminals')
        .values({ company_id, terminal_id, api_key })
        .onConflict((conflict) => conflict.column('company_id').doUpdateSet({ terminal_id, api_key }))
        .execute();
    } else await tx.db.deleteFrom('terminals').where('company_id', '=', company_id).execute();
    await record(tx, actor, {
      action: 'company.terminal_changed',
      subject_id: company_id,
      company_id,
      details: { terminal_id: terminal_id || null, new_key: !!key },
    });
    return readTerminal(tx, company_id);
  });
}
