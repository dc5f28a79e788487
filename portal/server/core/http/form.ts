import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { finished, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Config } from '../config.ts';
import { HOUR } from '../services.ts';
import { MAX_JSON_BYTES, MAX_UPLOAD_BYTES, tooLarge, withoutNul } from './body.ts';
import { HttpError } from './errors.ts';

const LIMITS = { files: 1000, fields: 10_000, fieldSize: MAX_JSON_BYTES };

type Entry = [name: string, value: string | File];

const uploadsOf = ({ dataDir }: Config): string => join(dataDir, 'uploads');
const malformed = (): HttpError => new HttpError(400, 'Het verzoek is geen geldig formulier (multipart/form-data).');
const tooManyParts = (): HttpError => new HttpError(413, 'Het formulier heeft te veel velden of bestanden.');

async function toDisk(stream: Readable, path: string, name: string, type: string, signal: AbortSignal): Promise<File> {
  await pipeline(stream, createWriteStream(path), { signal });
  // Browsers write these three so.
  return new File([await openAsBlob(path)], name.replace(/%(22|0D|0A)/g, decodeURIComponent), { type });
}

async function receive(request: IncomingMessage, folder: string): Promise<Entry[]> {
  const entries: (Entry | Promise<Entry>)[] = [];
  const stop = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      const parser = Busboy({ headers: request.headers as BusboyHeaders, limits: LIMITS, preservePath: true });
      parser.on('field', (name = '', value, _, truncated) =>
        truncated ? reject(tooLarge(LIMITS.fieldSize)) : entries.push([name, withoutNul(value)]),
      );
      parser.on('file', (name = '', stream, filename = '', _, type) => {
        const file = toDisk(stream, join(folder, String(entries.length)), filename, type, stop.signal);
        const entry = file.then((stored): Entry => [name, stored]);
        entry.catch(reject);
        entries.push(entry);
      });
      for (const limit of ['filesLimit', 'fieldsLimit']) parser.on(limit, () => reject(tooManyParts()));
      parser.on('finish', resolve).on('error', reject);
      finished(request, (error) => error && reject(error));
      let size = 0;
      request.pipe(parser);
      request.on('data', ({ length }: Buffer) => {
        size += length;
        if (size > MAX_UPLOAD_BYTES) reject(tooLarge(MAX_UPLOAD_BYTES));
      });
    });
    return await Promise.all(entries);
  } catch (error) {
    // The rest is read and dropped, or the sender would not get to hear why.
    request.unpipe().resume();
    stop.abort();
    await Promise.allSettled(entries);
    throw error instanceof HttpError || (error as NodeJS.ErrnoException).syscall ? error : malformed();
  }
}

/**
 * Runs `work` with a multipart body, whose fields named `name[]` become the list `name`. Its files are on disk, so that
 * waiting uploads take no memory, and they go when `work` ends.
 */
export async function withForm<T>(
  config: Config,
  http: Context,
  work: (form: Record<string, unknown>) => Promise<T>,
): Promise<T> {
  const request = (http.env as HttpBindings).incoming;
  if (Number(request.headers['content-length']) > MAX_UPLOAD_BYTES) throw tooLarge(MAX_UPLOAD_BYTES);
  await mkdir(uploadsOf(config), { recursive: true });
  const folder = await mkdtemp(join(uploadsOf(config), 'form-'));
  try {
    const values = new Map<string, Entry[1][]>();
    for (const [name, value] of await receive(request, folder))
      values.get(name)?.push(value) ?? values.set(name, [value]);
    const fields = [...values].map(([name, all]) => (name.endsWith('[]') ? [name.slice(0, -2), all] : [name, all[0]]));
    return await work(Object.fromEntries(fields));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Those of a process that was killed. */
export async function removeLeftUploads(config: Config): Promise<void> {
  for (const name of await readdir(uploadsOf(config)).catch(() => [])) {
    const folder = join(uploadsOf(config), name);
    const about = await stat(folder).catch(() => undefined);
    if (about && about.mtimeMs < Date.now() - HOUR) await rm(folder, { recursive: true, force: true });
  }
}
