import { lookup } from 'node:dns/promises';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createToken } from '../../portal/server/integrations/tokens/tokens.ts';
import { newId } from '../../shared/api/client.ts';
import { openTo, SCOPES } from '../../shared/api/scopes.ts';
import { clientOf } from './client.ts';
import type { TestServer } from './server.ts';

/** A client with an API token. It sends a new Idempotency-Key unless it is given one. */
export function bearer(url: string, secret: string) {
  return clientOf(url, () => ({ authorization: `Bearer ${secret}`, 'idempotency-key': newId() }));
}

/** Of a company, or with null of the manufacturer; with all its scopes unless given. Its last token is revoked. */
export async function newBearer(server: TestServer, company: number | null, scopes = undefined) {
  const name = `Proef ${company} ${scopes}`;
  await server.db.deleteFrom('api_tokens').where('name', '=', name).execute();
  const all = openTo(SCOPES, company ? 'dealer' : 'manufacturer');
  const { secret } = await createToken(server.services, null, company, { name, scopes: scopes ?? all });
  return bearer(server.url, secret);
}

/** One that may call this endpoint: the first company's where it can be. */
export const bearerFor = (server: TestServer, { scope }) =>
  newBearer(server, SCOPES[scope].includes('dealer') ? server.ids.company : null);

/** A receiver of webhooks on loopback, also by the name `localhost`. Replace `answer` to make it misbehave. */
export async function startReceiver() {
  const servers = [];
  const receiver = {
    port: 0,
    url: '',
    got: [],
    answer: (response) => response.writeHead(204).end(),
    stop: () => Promise.all(servers.map((http) => new Promise((resolve) => http.close(resolve).closeAllConnections()))),
  };
  const named = (await lookup('localhost', { all: true })).map(({ address }) => address);
  for (const host of new Set(['127.0.0.1', ...named])) {
    const http = createServer(async (request, response) => {
      receiver.got.push({ path: request.url, headers: request.headers, body: await text(request) });
      receiver.answer(response);
    });
    await new Promise((resolve, reject) => {
      // A machine can name ::1 without having IPv6.
      http.on('error', (error) => (error.code === 'EADDRINUSE' ? reject(error) : resolve()));
      http.listen(receiver.port, host, resolve);
    });
    receiver.port ||= http.address().port;
    servers.push(http);
  }
  receiver.url = `http://127.0.0.1:${receiver.port}`;
  return receiver;
}
