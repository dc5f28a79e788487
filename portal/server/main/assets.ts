import { readFile, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { Config } from '../core/config.ts';
import { notFound } from '../core/http/errors.ts';
import type { Handler } from '../core/http/route.ts';
import { packageRoot } from '../core/package-root.ts';
import { sha256 } from '../core/secrets.ts';

const PORTAL_POLICY =
  "default-src 'self'; img-src 'self' data: blob: https:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

interface Asset {
  changedAt: number;
  etag: string;
  plain: Buffer;
  br: Buffer;
  gzip: Buffer;
}

const cache = new Map<string, Asset>();

async function load(file: string): Promise<Asset> {
  const info = await stat(file).catch(() => null);
  if (!info?.isFile()) throw notFound();
  const known = cache.get(file);
  if (known?.changedAt === info.mtimeMs) return known;
  const plain = await readFile(file);
  const asset = {
    changedAt: info.mtimeMs,
    etag: `W/"${sha256(plain).slice(0, 20)}"`,
    plain,
    // The highest quality would keep the first visitor waiting for a second.
    br: await promisify(brotliCompress)(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
    gzip: await promisify(gzip)(plain, { level: 9 }),
  };
  cache.set(file, asset);
  return asset;
}

async function send(http: Context, folder: string, path: string, headers: Record<string, string>): Promise<Response> {
  const root = join(packageRoot, folder);
  const file = join(root, path);
  if (!file.startsWith(root + sep)) throw notFound();
  const asset = await load(file);
  const { etag, plain } = asset;
  const common = { ETag: etag, Vary: 'Accept-Encoding', ...headers };
  if (http.req.header('if-none-match') === etag) return http.body(null, 304, common);
  const accepted = http.req.header('accept-encoding')?.split(/\s*,\s*/) ?? [];
  const zip = (['br', 'gzip'] as const).find((name) => accepted.includes(name) && asset[name].length < plain.length);
  return http.body((zip ? asset[zip] : plain) as Buffer<ArrayBuffer>, 200, {
    ...common,
    'Content-Type': getMimeType(file) ?? 'application/octet-stream',
    ...(zip && { 'Content-Encoding': zip }),
  });
}

/** The built widget and portal, and in the demo the example pages. Mount them last: any other page is the portal's. */
export function assetRoutes(config: Config): Map<string, Handler> {
  const routes = new Map<string, Handler>();
  for (const name of ['widget.js', 'widget.mjs', 'widget.d.mts', 'custom-elements.json']) {
    routes.set(`/${name}`, (http) =>
      send(http, 'dist', name, { 'Cache-Control': 'public, max-age=300', 'Access-Control-Allow-Origin': '*' }),
    );
  }
  routes.set('/assets/*', (http) =>
    send(http, 'dist/portal', http.req.path, { 'Cache-Control': 'public, max-age=31536000, immutable' }),
  );
  if (config.demo) {
    routes.set('/examples/react/app.js', (http) => send(http, 'dist', http.req.path, { 'Cache-Control': 'no-cache' }));
    routes.set('/examples/*', (http) => {
      const path = http.req.path.slice('/examples'.length);
      // The demo catalogue lies there too, and a browser never gets a price grid.
      if (/\.(csv|xlsx|json)$/i.test(path)) throw notFound();
      return send(http, 'examples', extname(path) ? path : `${path}/index.html`, { 'Cache-Control': 'no-cache' });
    });
  }
  routes.set('*', (http) => {
    if (http.req.path.startsWith('/api/') || /^\/[^/]*\.\w+$/.test(http.req.path)) throw notFound();
    return send(http, 'dist/portal', 'index.html', {
      'Cache-Control': 'no-cache',
      'Content-Security-Policy': PORTAL_POLICY,
      'Referrer-Policy': 'same-origin',
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Permissions-Policy': 'geolocation=(), microphone=(), payment=(), usb=()',
    });
  });
  return routes;
}
