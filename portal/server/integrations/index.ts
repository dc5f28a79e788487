import { SUCCESS } from '../../../shared/api/fields.ts';
import {
  adminIntegrations,
  dealerIntegrations,
  type IntegrationCalls,
} from '../../../shared/api/integrations/integrations.ts';
import { requireRecentLogin } from '../accounts/guards.ts';
import type { Actor } from '../core/actor.ts';
import type { ServerArea } from '../core/area.ts';
import { found } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import { type Route, route } from '../core/http/route.ts';
import type { Services } from '../core/services.ts';
import { announcements } from './announce.ts';
import { openApiRoute } from './openapi/route.ts';
import type { Owner } from './owner.ts';
import { bearerRoutes } from './tokens/routes.ts';
import { createToken, listTokens, replaceSecret, revokeToken } from './tokens/tokens.ts';
import { deliverWebhook, endWait } from './webhooks/deliver.ts';
import { forgetDeliveries, listDeliveries, ping, resend } from './webhooks/deliveries.ts';
import { createWebhook, listWebhooks, removeWebhook, renewSecret, updateWebhook } from './webhooks/webhooks.ts';

/** A secret is never stored with the answer, so the repeat of a call whose answer was lost gets a new one. */
async function onceWithSecret(
  call: Parameters<typeof once>[0],
  create: (tx: Services) => Promise<{ id: number; secret: string }>,
  renew: (id: number) => Promise<string>,
): Promise<{ id: number; secret: string }> {
  let secret = '';
  const id = await once(call, async (tx) => {
    const made = await create(tx);
    secret = made.secret;
    return made.id;
  });
  return { id, secret: secret || (await renew(id)) };
}

function managing(api: IntegrationCalls, owner: (actor: Actor) => Owner): Route[] {
  const done = (): typeof SUCCESS => SUCCESS;
  return [
    route(api.overview, async ({ services, actor }) => ({
      tokens: await listTokens(services, owner(actor)),
      webhooks: await listWebhooks(services, owner(actor)),
    })),
    route(api.createToken, async (call) => {
      const { services, actor, input } = call;
      await requireRecentLogin(services, actor);
      return onceWithSecret(
        call,
        (tx) => createToken(tx, actor, owner(actor), input),
        (id) => replaceSecret(services, owner(actor), id),
      );
    }),
    route(api.revokeToken, ({ services, actor, input }) =>
      revokeToken(services, actor, owner(actor), input.id).then(done),
    ),
    route(api.createWebhook, async (call) => {
      const { services, actor, input } = call;
      await requireRecentLogin(services, actor);
      return onceWithSecret(
        call,
        (tx) => createWebhook(tx, actor, owner(actor), input),
        async (id) => (await renewSecret(services, actor, owner(actor), id)).secret,
      );
    }),
    route(api.updateWebhook, async ({ services, actor, input }) => {
      await requireRecentLogin(services, actor);
      return updateWebhook(services, actor, owner(actor), input).then(done);
    }),
    route(api.renewSecret, async ({ services, actor, input }) => {
      await requireRecentLogin(services, actor);
      return renewSecret(services, actor, owner(actor), input.id);
    }),
    route(api.removeWebhook, ({ services, actor, input }) =>
      removeWebhook(services, actor, owner(actor), input.id).then(done),
    ),
    route(api.ping, ({ services, actor, input }) => ping(services, owner(actor), input.id).then(done)),
    route(api.listDeliveries, ({ services, actor, input }) => listDeliveries(services, owner(actor), input)),
    route(api.resend, ({ services, actor, input }) => resend(services, owner(actor), input.id).then(done)),
  ];
}

/** What an ERP, a CRM or a web shop connects to. */
export const integrations: ServerArea = {
  on: { ...announcements, 'webhook.changed': (tx, _, { subject_id }) => endWait(tx, subject_id ?? 0) },
  routes: [
    ...managing(dealerIntegrations, ({ company }) => found(company).id),
    ...managing(adminIntegrations, () => null),
    ...bearerRoutes,
    openApiRoute(),
  ],
  tasks: [deliverWebhook],
  routines: [forgetDeliveries],
};
