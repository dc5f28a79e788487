import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import type { Party } from '../../orders/status.ts';
import { asSet, editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Day, Id, list, listQuery, Nothing, paged, requiredText, Success } from '../fields.ts';
import { EVENTS, openTo, SCOPES, type Scope, type WebhookEvent } from '../scopes.ts';

/** Of tokens in use, and of webhooks, per owner. */
export const MAX_CONNECTIONS = 20;

export const Token = object({
  id: integer(),
  name: string(),
  /** Its last characters, to know it by. */
  ending: string(),
  scopes: array(enums(Object.keys(SCOPES) as Scope[])),
  created_at: string(),
  last_used_at: nullable(string()),
  /** The last day on which it works. */
  valid_until: nullable(string()),
});
export type Token = Infer<typeof Token>;

const DeliveryStatus = enums(['pending', 'delivered', 'failed']);

export const Webhook = object({
  id: integer(),
  url: string(),
  events: array(enums(Object.keys(EVENTS) as WebhookEvent[])),
  active: boolean(),
  /** Of its newest delivery. */
  last_status: nullable(DeliveryStatus),
});
export type Webhook = Infer<typeof Webhook>;

export const Delivery = object({
  id: integer(),
  event: string(),
  body: string(),
  status: DeliveryStatus,
  attempts: integer(),
  /** What came of the last attempt, in Dutch. */
  outcome: nullable(string()),
  created_at: string(),
});
export type Delivery = Infer<typeof Delivery>;

/** A dealer and the manufacturer manage theirs with the same calls, each under its own path. */
const callsFor = (party: Party, access: 'ordering' | 'admin', base: string) => {
  const hook = { url: requiredText(2000), events: asSet(list(enums(openTo(EVENTS, party)), 20)) };
  return {
    party,
    overview: endpoint({
      method: 'GET',
      path: base,
      summary: 'The API tokens and webhooks, without their secrets',
      access,
      input: Nothing,
      output: object({ tokens: array(Token), webhooks: array(Webhook) }),
    }),
    createToken: endpoint({
      method: 'POST',
      idempotent: true,
      path: `${base}/tokens`,
      summary: 'Makes an API token, which only this answer holds. It needs a recent login',
      access,
      input: object({
        name: requiredText(100),
        scopes: list(enums(openTo(SCOPES, party)), 20),
        valid_until: optional(nullable(Day)),
      }),
      output: object({ id: integer(), secret: string() }),
    }),
    revokeToken: endpoint({
      method: 'DELETE',
      path: `${base}/tokens/:id`,
      summary: 'Revokes an API token, at once',
      access,
      input: ById,
      output: Success,
    }),
    createWebhook: endpoint({
      method: 'POST',
      idempotent: true,
      path: `${base}/webhooks`,
      summary: 'Adds a webhook; only this answer holds its signing secret. It needs a recent login',
      access,
      input: object(hook),
      output: object({ id: integer(), secret: string() }),
    }),
    updateWebhook: endpoint({
      method: 'PUT',
      path: `${base}/webhooks/:id`,
      summary: 'Changes or pauses a webhook. It needs a recent login',
      access,
      input: object({ id: Id, ...hook, active: optional(boolean()), ...editing }),
      output: Success,
    }),
    renewSecret: endpoint({
      method: 'POST',
      path: `${base}/webhooks/:id/secret`,
      summary: 'Gives a webhook a new signing secret; the last one signs too for 24 hours. It needs a recent login',
      access,
      input: ById,
      output: object({ secret: string() }),
    }),
    removeWebhook: endpoint({
      method: 'DELETE',
      path: `${base}/webhooks/:id`,
      summary: 'Removes a webhook and its deliveries',
      access,
      input: ById,
      output: Success,
    }),
    ping: endpoint({
      method: 'POST',
      path: `${base}/webhooks/:id/ping`,
      summary: 'Queues a `ping` for a webhook, which is tried once',
      access,
      input: ById,
      output: Success,
    }),
    listDeliveries: endpoint({
      method: 'GET',
      path: `${base}/webhooks/:id/deliveries`,
      summary: "A webhook's deliveries, newest first",
      access,
      input: object({ id: Id, ...listQuery }),
      output: paged(Delivery),
    }),
    resend: endpoint({
      method: 'POST',
      path: `${base}/deliveries/:id/resend`,
      summary: 'Queues a delivery again, under the same `webhook-id`',
      access,
      input: ById,
      output: Success,
    }),
  };
};

export const dealerIntegrations = callsFor('dealer', 'ordering', '/api/integrations');
export const adminIntegrations = callsFor('manufacturer', 'admin', '/api/admin/integrations');
export type IntegrationCalls = typeof dealerIntegrations;
