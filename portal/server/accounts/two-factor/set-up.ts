import { renderSVG } from 'uqr';
import type { getTwoFactorSetup } from '../../../../shared/api/accounts/session.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { isCrossOrigin } from '../../core/http/csrf.ts';
import { conflict, forbidden } from '../../core/http/errors.ts';
import { encrypt } from '../../core/secrets.ts';
import { readSettings } from '../../core/settings.ts';
import { requireRecentLogin } from '../guards.ts';
import { texts } from '../texts.ts';
import { subjectOf, type TwoFactorCall } from './subject.ts';
import { newSecret, setupUri } from './totp.ts';

/** Always a new secret: an earlier, unconfirmed one may have been seen by someone else. A confirmed one stays. */
export async function startSetup(call: TwoFactorCall): Promise<OutputOf<typeof getTwoFactorSetup>> {
  const { services, http, actor } = call;
  if (isCrossOrigin(http)) throw forbidden(texts.onlyFromPortal);
  const { user, pending } = await subjectOf(call);
  if (!pending && actor) await requireRecentLogin(services, actor);
  const secret = newSecret();
  const sealed = encrypt(services.secret, secret);
  const stored = await services.db
    .insertInto('two_factor')
    .values({ user_id: user.id, secret: sealed })
    .onConflict((row) =>
      row.column('user_id').doUpdateSet({ secret: sealed }).where('two_factor.confirmed_at', 'is', null),
    )
    .returning('user_id')
    .executeTakeFirst();
  if (!stored) throw conflict(texts.twoFactorOn);
  const uri = setupUri(secret, (await readSettings(services)).site_name, user.email);
  const svg = renderSVG(uri, { ecc: 'M', border: 4 });
  return { qrCode: `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`, secret, uri };
}
