import type { Context } from 'hono';
import { mayEnter } from '../../../shared/api/access.ts';
import type { Endpoint } from '../../../shared/api/endpoint.ts';
import { findActor } from '../accounts/sessions.ts';
import type { Actor, Bearer } from '../core/actor.ts';
import { checkCsrf } from '../core/http/csrf.ts';
import { forbidden, unauthenticated } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { admitBearer } from '../integrations/tokens/bearer.ts';

/** Applies an endpoint's access rule, before its body is read. */
export async function admit(services: Services, http: Context, endpoint: Endpoint): Promise<Actor | Bearer | null> {
  const { access } = endpoint;
  if (access === 'open') return null;
  if (access === 'token') return admitBearer(services, http, endpoint);
  const actor = await findActor(services, http);
  // Public calls too: logging out would end the kiosk without a password.
  if (actor?.kiosk && !endpoint.inKiosk) throw forbidden('Deze browser staat in kioskmodus.');
  if (access !== 'public') {
    if (!actor) throw unauthenticated();
    if (!mayEnter(actor, access)) throw forbidden();
  }
  if (endpoint.method !== 'GET') checkCsrf(http);
  return actor;
}
