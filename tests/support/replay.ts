import { createHash } from 'node:crypto';
import { clientOf, visitor } from './client.ts';
import { pdfText } from './pdf.ts';

/** Stands in a recorded answer for a value that is random. */
export const VARIES = '<varies>';

async function answerOf(response: Response, route: string) {
  const type = response.headers.get('content-type');
  if (type.includes('json')) return response.json();
  const bytes = Buffer.from(await response.arrayBuffer());
  if (route.includes('/storage/')) return { type, sha256: createHash('sha256').update(bytes).digest('hex') };
  const amounts = (await pdfText(bytes)).match(/€ [\d.]+,\d\d/g) ?? [];
  return { type, amounts: Object.fromEntries(amounts.map((amount) => [amount, true])) };
}

/** Makes recorded calls, with the cookies and tokens of back then. Anyone else is a visitor. */
export function replay(url: string, { cookies, tokens = {} }) {
  const clients = {};
  function clientFor(who: string) {
    if (tokens[who]) return clientOf(url, () => ({ authorization: `Bearer ${tokens[who]}` }));
    if (!cookies[who]) return visitor(url);
    const client = clientOf(url);
    for (const [name, value] of Object.entries(cookies[who])) client.cookies.set(name, value);
    return client;
  }
  return async ({ who, route, body = undefined, headers = undefined }) => {
    clients[who] ??= await clientFor(who);
    const [method, path] = route.split(' ');
    const response = await clients[who].fetch(path, { method, headers, body: body && JSON.stringify(body) });
    return { status: response.status, answer: await answerOf(response, route) };
  };
}
