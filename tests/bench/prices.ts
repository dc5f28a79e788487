import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getPrice, saveConfiguratorData } from '../../shared/api/lines/products.ts';
import { createConfigurator } from '../../shared/stores/configurator.ts';
import { createPortalStores } from '../../shared/stores/portal.ts';
import { type Client, loggedIn } from '../support/client.ts';
import { startLamel } from '../support/process.ts';
import { figure, median, type Row } from './measure.ts';
import { addUsers, hammer, shutters, usedInstallation } from './serving.ts';

const USERS = 100;
/** Many short turns, so that both sides meet the same noise from other users of the machine. */
const ROUNDS = 31;
const WARM_UP_ROUNDS = 6;
const ROUND_MS = 400;
/** Long enough for the autosave and the estimate that follow an answer. */
const ANSWER_MS = 700;

function post(path: string, headers: string, input: object) {
  const body = JSON.stringify(input);
  return `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
}

/** The price calls and autosaves that the portal's own stores make for one shutter. Every third choice is not the usual one. */
async function record(client: Client, sizes: Record<string, number>, seed: number) {
  const { cookies } = client;
  const login = `Cookie: ${[...cookies].map((pair) => pair.join('=')).join('; ')}\r\nX-XSRF-Token: ${cookies.get('XSRF-TOKEN')}`;
  const requests: string[] = [];
  const api = (endpoint, input) => {
    // A user's first autosave makes the record that all later ones change.
    if (endpoint === getPrice || (endpoint === saveConfiguratorData && input.id))
      requests.push(post(endpoint.path, login, input));
    return client(endpoint, input);
  };
  const store = createConfigurator(createPortalStores(api, { getItem: () => null, setItem() {}, removeItem() {} }));
  await store.start({ product: 'rolluik' });
  for (let turn = seed; store.$state.get().configuration.next; turn++) {
    const { code, offer } = store.$state.get().active;
    const codes = offer.options?.filter(({ enabled }) => enabled).map(({ option }) => option.code) ?? [];
    const usual = sizes[code] ?? offer.preselected ?? codes[0] ?? offer.min;
    const other = turn % 3 ? undefined : codes.find((candidate) => candidate !== usual && !store.refuse(candidate));
    store.answer(other ?? usual);
    if (store.$state.get().refusal) throw new Error(store.$state.get().refusal.reason);
    await sleep(ANSWER_MS);
  }
  return requests;
}

/** The same requests go to Lamel and to the bare route, in turns; the figure is the median of the rounds' ratios. */
export default async function prices(): Promise<Row[]> {
  const installation = await usedInstallation();
  const emails = await addUsers(installation, USERS);
  const [lamel, bare] = [
    await installation.serve(),
    await startLamel([], {}, join(import.meta.dirname, 'bare-server.mjs')),
  ];

  async function compare(measure: string, requests: string[], share?: number): Promise<Row> {
    const [ours, peer] = [0, 0].map((sent) => () => requests[sent++ % requests.length]);
    const rounds = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      rounds.push([await hammer(lamel.url, ours, ROUND_MS), await hammer(bare.url, peer, ROUND_MS)]);
    const warm = rounds.slice(WARM_UP_ROUNDS);
    const ratio = median(warm.map(([ours, peer]) => ours / peer));
    return {
      measure,
      ours: `${figure(median(warm.map(([ours]) => ours)))} (${figure(ratio)}×)`,
      peer: `${figure(median(warm.map(([, peer]) => peer)))}, bare Hono`,
      ...(share && { target: `at least 1/${share}`, met: ratio >= 1 / share }),
    };
  }

  try {
    const { drafts } = await shutters(1000);
    // Each visitor stays under the rate limit.
    const carts = Array.from({ length: 16_384 }, (_, count) => {
      const { id, product, answers, quantity } = drafts[count % drafts.length];
      const visitor = `Origin: http://localhost:8080\r\nX-Forwarded-For: 10.0.${count >> 8}.${count & 255}`;
      return post('/api/embed/pk_demo/price', visitor, { lines: [{ id, product, answers, quantity, reference: '' }] });
    });
    const clients = [];
    for (const email of emails) clients.push(await loggedIn(lamel.url, email));
    const walks = await Promise.all(
      clients.map((client, at) => {
        const { breedte, hoogte } = drafts[at].answers;
        return record(client, { breedte, hoogte }, at);
      }),
    );
    // The users take turns, each at another point of their walk.
    const portal = Array.from({ length: Math.max(...walks.map((walk) => walk.length)) }, (_, turn) =>
      walks.flatMap((walk, at) => (turn < walk.length ? walk[(turn + at) % walk.length] : [])),
    ).flat();
    const priced = portal.filter((request) => request.includes(getPrice.path));
    const share = Math.round((100 * priced.length) / portal.length);
    return [
      await compare("The cart's price calls a second, from a website", carts, 3),
      await compare(`Calls a second of ${USERS} dealers: ${share}% prices, the rest autosaves`, portal, 4),
      await compare('Their price calls alone', priced),
    ];
  } finally {
    await Promise.all([lamel.stop(), bare.stop()]);
    await installation.remove();
  }
}
