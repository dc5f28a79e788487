import { join } from 'node:path';
import { getPrice } from '../../shared/api/lines/products.ts';
import { loggedIn } from '../support/client.ts';
import { startLamel } from '../support/process.ts';
import { figure, median, type Row } from './measure.ts';
import { hammer, priceRequest, shutters, usedInstallation } from './serving.ts';

/** Many short turns, so that both sides meet the same noise from other users of the machine. */
const ROUNDS = 31;
const WARM_UP_ROUNDS = 6;
const ROUND_MS = 400;

/** The same requests go to Lamel and to the bare route, in turns; the figure is the median of the rounds' ratios. */
export default async function prices(): Promise<Row[]> {
  const installation = await usedInstallation();
  const [lamel, bare] = [
    await installation.serve(),
    await startLamel([], {}, join(import.meta.dirname, 'bare-server.mjs')),
  ];
  try {
    const { product, drafts } = await shutters(1000);
    const { cookies } = await loggedIn(lamel.url, 'dealer');
    const login = `Cookie: ${[...cookies].map((pair) => pair.join('=')).join('; ')}\r\nX-XSRF-Token: ${cookies.get('XSRF-TOKEN')}`;
    const website = 'Origin: http://localhost:8080';
    const cases = [
      [
        'on the embed API',
        3,
        '/api/embed/pk_demo/unit-price',
        website,
        ({ product, answers }) => ({ product, answers }),
      ],
      ['logged in', 4, getPrice.path, login, (draft) => priceRequest(product, draft)],
      [
        'for a whole cart line on the embed API',
        0,
        '/api/embed/pk_demo/price',
        website,
        ({ product, answers }) => ({ lines: [{ product, answers }] }),
      ],
    ];
    const rows = [];
    for (const [name, share, path, headers, bodyOf] of cases) {
      const bodies = drafts.map((draft) => JSON.stringify(bodyOf(draft)));
      const request = (count) => {
        const body = bodies[count % bodies.length];
        const visitor = `X-Forwarded-For: 10.0.${(count >> 8) & 63}.${count & 255}`;
        return `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n${visitor}\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
      };
      const rounds = [];
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        rounds.push([await hammer(lamel.url, request, ROUND_MS), await hammer(bare.url, request, ROUND_MS)]);
      }
      const warm = rounds.slice(WARM_UP_ROUNDS);
      const ratio = median(warm.map(([ours, peer]) => ours / peer));
      rows.push({
        measure: `Price calls a second, ${name}`,
        ours: `${figure(median(warm.map(([ours]) => ours)))} (${figure(ratio)}×)`,
        peer: `${figure(median(warm.map(([, peer]) => peer)))}, bare Hono`,
        ...(share && { target: `at least 1/${share}`, met: ratio >= 1 / share }),
      });
    }
    return rows;
  } finally {
    await Promise.all([lamel.stop(), bare.stop()]);
    await installation.remove();
  }
}
