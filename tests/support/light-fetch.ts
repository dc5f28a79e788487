import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

/**
 * As much of `fetch` as the tests' tens of thousands of JSON calls need, for a fraction of its work. It follows no
 * redirect, and leaves uploads to the real one.
 */
export function lightFetch(url: URL, init: RequestInit): Promise<Response> {
  const { method, headers, body, signal } = init;
  if (body && typeof body !== 'string') return fetch(url, { ...init, redirect: 'manual' });
  return new Promise((resolve, reject) => {
    const length = body ? { 'content-length': Buffer.byteLength(body) } : {};
    const options = { agent, method, signal, headers: { ...length, ...Object.fromEntries(headers) } };
    const sent = request(url, options, (answer) => {
      const chunks = [];
      answer.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      answer.on('end', () => resolve(responseOf(answer, Buffer.concat(chunks))));
    });
    sent.on('error', reject).end(body);
  });
}

function responseOf({ statusCode: status, rawHeaders }, bytes: Buffer) {
  const headers = new Headers();
  for (let at = 0; at < rawHeaders.length; at += 2) headers.append(rawHeaders[at], rawHeaders[at + 1]);
  const text = async () => new TextDecoder().decode(bytes);
  return {
    status,
    ok: status >= 200 && status < 300,
    headers,
    body: bytes,
    text,
    json: () => text().then(JSON.parse),
    arrayBuffer: async () => new Uint8Array(bytes).buffer,
    blob: async () => new Blob([bytes], { type: headers.get('content-type') }),
  };
}
