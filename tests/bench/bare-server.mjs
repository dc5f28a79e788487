// The baseline: Hono on Node, with one route that parses its body.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().all('*', async (http) =>
  http.json({ parsed: http.req.method === 'GET' || Boolean(await http.req.json()) }),
);
serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' }, ({ port }) => console.log(`http://localhost:${port}`));
