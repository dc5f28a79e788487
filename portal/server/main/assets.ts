import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context } from 'hono';
import { etag } from 'hono/etag';
import { notFound } from '../core/http/errors.ts';
import type { Handler } from '../core/http/route.ts';
import { packageRoot } from '../core/package-root.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { keptPart } from './system/widget-parts.ts';

const PORTAL_POLICY =
  "default-src 'self'; img-src 'self' data: blob: https:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

const FOREVER = { 'Cache-Control': 'public, max-age=31536000, immutable' };
const ASK_FIRST = { 'Cache-Control': 'no-cache' };
const ANY_SITE = { 'Access-Control-Allow-Origin': '*' };
const WIDGET = { 'Cache-Control': 'public, max-age=300', ...ANY_SITE };
const PART = { ...FOREVER, ...ANY_SITE };

const unlessKnown = etag();

/** By content, since the files of an npm package have the same date in every release. */
async function tag(path: string, http: Context): Promise<void> {
  http.header('ETag', `W/"${sha256(await readFile(path.replace(/\.(br|gz)$/, ''))).slice(0, 20)}"`);
}

/** Sends a file of the package, or the compressed copy that the build put beside it. */
function file(path: string | ((asked: string) => string), headers: Record<string, string>): Handler {
  const which = typeof path === 'string' ? { path } : { rewriteRequestPath: path };
  const serve = serveStatic({ root: packageRoot, ...which, precompressed: true, onFound: tag });
  return async (http: Context) => {
    await unlessKnown(http, async () => {
      http.res = (await serve(http, () => Promise.reject(notFound()))) as Response;
    });
    for (const [name, value] of Object.entries({ ...headers, Vary: 'Accept-Encoding' })) http.header(name, value);
    return http.res;
  };
}

/** The built widget and portal, and in the demo the example pages. Mount them last: any other page is the portal's. */
export function assetRoutes(services: Services): Map<string, Handler> {
  const routes = new Map<string, Handler>();
  const built = (path: string): string => `dist${path}`;
  const widget = file(built, WIDGET);
  for (const name of ['widget.js', 'too-old.js', 'widget.d.mts', 'custom-elements.json'])
    routes.set(`/${name}`, widget);
  routes.set('/widget.mjs', async (http) =>
    // Its chunks import it without a query, and a browser would run it a second time for them.
    http.req.url.includes('?')
      ? http.body("import './widget.mjs';", 200, { ...WIDGET, 'Content-Type': 'text/javascript' })
      : widget(http),
  );
  const part = file(built, PART);
  routes.set('/widget/:chunk', async (http) => {
    try {
      return await part(http);
    } catch (error) {
      const kept = await keptPart(services, http.req.param('chunk'));
      if (!kept) throw error;
      return http.body(kept as Uint8Array<ArrayBuffer>, 200, {
        ...PART,
        'Content-Type': 'text/javascript; charset=utf-8',
      });
    }
  });
  routes.set(
    '/assets/*',
    file((path) => `dist/portal${path}`, FOREVER),
  );
  routes.set('/sw.js', file('dist/portal/sw.js', ASK_FIRST));
  if (services.config.demo) {
    routes.set('/examples/react/app.js', file(built, ASK_FIRST));
    const example = file((path) => {
      // The demo catalogue lies there too, and a browser never gets a price grid.
      if (/\.(csv|xlsx|json)$/i.test(path)) throw notFound();
      return extname(path) ? path : `${path}/index.html`;
    }, ASK_FIRST);
    routes.set('/examples/*', example);
  }
  const portal = file('dist/portal/index.html', {
    ...ASK_FIRST,
    'Content-Security-Policy': PORTAL_POLICY,
    'Referrer-Policy': 'same-origin',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Permissions-Policy': 'geolocation=(), microphone=(), payment=(), usb=()',
  });
  routes.set('*', (http) => {
    if (http.req.path.startsWith('/api/') || /^\/[^/]*\.\w+$/.test(http.req.path)) throw notFound();
    return portal(http);
  });
  return routes;
}
