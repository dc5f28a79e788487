import type { Context } from 'hono';
import { assert } from 'superstruct';
import type { Actor, Bearer } from '../core/actor.ts';
import { readJson } from '../core/http/body.ts';
import { withForm } from '../core/http/form.ts';
import { readInput } from '../core/http/input.ts';
import type { Handler, Route } from '../core/http/route.ts';
import { clientAddress } from '../core/http/throttle.ts';
import type { Services } from '../core/services.ts';
import { onBehalfOf } from '../core/threads/asker.ts';
import { createTurns } from '../core/threads/turns.ts';
import { admit } from './guard.ts';

type Caller = Actor | Bearer | null;

/** Per route that is slow or takes files. A call that waits here has cost nothing yet. */
const SLOW_CALLS = { running: 100, runningEach: 4, waiting: 400, waitingEach: 40 };

function ownerOf({ config }: Services, http: Context, caller: Caller): string {
  if (!caller) return `visitor ${clientAddress(http, config)}`;
  const company = 'owner' in caller ? caller.owner : caller.company?.id;
  return company ? `company ${company}` : `${'owner' in caller ? 'token' : 'user'} ${caller.id}`;
}

/** A route's way from request to answer: access, its turn, input, the handler. */
export function answering(services: Services, { endpoint, handle }: Route): Handler {
  async function respond(http: Context, actor: Caller, body: Record<string, unknown>): Promise<Response> {
    const output = await handle({ endpoint, input: readInput(http, endpoint, body), actor, services, http });
    if (output instanceof Response) return output;
    if (services.config.checkAnswers) assert(output, endpoint.output);
    return http.json(output);
  }

  async function answer(http: Context, actor: Caller): Promise<Response> {
    if (endpoint.upload) return withForm(services.config, http, (form) => respond(http, actor, form));
    return respond(http, actor, endpoint.method === 'GET' ? {} : await readJson(http));
  }

  const inTurn = endpoint.slow || endpoint.upload ? createTurns('slow calls', SLOW_CALLS) : undefined;
  return async (http) => {
    const actor = await admit(services, http, endpoint);
    if (!inTurn) return answer(http, actor);
    return onBehalfOf({ owner: ownerOf(services, http, actor) }, () => inTurn(() => answer(http, actor)));
  };
}
