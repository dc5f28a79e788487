import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SetupError } from '../../core/config.ts';
import { refuseNewer } from '../../core/db/migrate.ts';
import { type Entry, FORMAT, type Header } from './format.ts';

/** Well above the largest file or batch of rows. */
const MAX_ENTRY_BYTES = 256 * 1024 * 1024;
const NEWLINE = 10;

async function* valuesOf(file: string): AsyncGenerator<unknown> {
  let parts: Buffer[] = [];
  let size = 0;
  try {
    for await (let chunk of pipeline(createReadStream(file), createGunzip(), () => {}) as AsyncIterable<Buffer>) {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield JSON.parse(Buffer.concat([...parts, chunk.subarray(0, end)]).toString());
        [parts, size, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      parts.push(chunk);
      size += chunk.length;
      if (size > MAX_ENTRY_BYTES) throw new Error('an entry is larger than 256 MB');
    }
  } catch (error) {
    const { message, syscall } = error as NodeJS.ErrnoException;
    throw new SetupError(
      syscall ? `Cannot read ${file}: ${message}` : `${file} is damaged or no Lamel backup: ${message}`,
    );
  }
}

export async function readBackup(file: string): Promise<{ header: Header; entries: AsyncIterable<Entry> }> {
  const values = valuesOf(file);
  const header = (await values.next()).value as Header | undefined;
  if (!header?.lamel_backup) throw new SetupError(`${file} is no Lamel backup.`);
  if (header.lamel_backup > FORMAT) {
    throw new SetupError(`${file} is newer than this program (format ${header.lamel_backup}). Install a newer Lamel.`);
  }
  refuseNewer(file, header.migrations);
  return { header, entries: values as AsyncIterable<Entry> };
}
