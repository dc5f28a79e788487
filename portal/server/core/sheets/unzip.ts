import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { decodeText } from './decode.ts';
import { MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES, refuseFile, SheetError } from './sheet.ts';
import { FILE } from './texts.ts';

/** By name, a way to open each file of a zip. */
export type Zip = Map<string, () => Promise<Readable>>;

const END_RECORD = { mark: 'PK\x05\x06', length: 22 };

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/** Web applications tend to send a line end after a download, for which yauzl would refuse it. */
function withoutTail(zip: Buffer): Buffer {
  const end = zip.lastIndexOf(END_RECORD.mark) + END_RECORD.length;
  return zip.subarray(0, end + zip.readUInt16LE(end - 2));
}

/**
 * Lets `read` open files of a zip, up to the cap on their sizes together. yauzl stops at the size that a file declares,
 * so no zip costs more. Whatever else goes wrong means that it is damaged.
 */
export async function readZip<T>(bytes: Uint8Array, read: (zip: Zip) => Promise<T>): Promise<T> {
  try {
    // yauzl would garble the names that macOS writes, and refuse a whole zip for one entry called `/`.
    const archive = await yauzl.fromBufferPromise(withoutTail(Buffer.from(bytes)), { decodeStrings: false });
    if (archive.entryCount > MAX_ZIP_ENTRIES) refuseFile(FILE.tooManyFiles(MAX_ZIP_ENTRIES));
    const zip: Zip = new Map();
    let total = 0;
    for await (const entry of archive.eachEntry()) {
      zip.set(decodeText(entry.fileNameRaw, 'cp850').replaceAll('\\', '/'), async () => {
        if (entry.isEncrypted()) refuseFile(FILE.locked);
        if (!entry.canDecodeFileData()) refuseFile(FILE.otherMethod);
        total += Math.max(entry.uncompressedSize, entry.compressedSize);
        if (total > MAX_UNPACKED_BYTES) refuseFile(FILE.overCompressed(MAX_UNPACKED_BYTES));
        return archive.openReadStreamPromise(entry);
      });
    }
    return await read(zip);
  } catch (error) {
    if (error instanceof SheetError) throw error;
    return refuseFile(FILE.damaged);
  }
}

/** The wanted files of a zip. */
export function unzip(bytes: Uint8Array, wanted: (name: string) => boolean): Promise<Map<string, Buffer>> {
  return readZip(bytes, async (zip) => {
    const files = new Map<string, Buffer>();
    for (const [name, open] of zip) if (wanted(name)) files.set(name, await buffer(await open()));
    return files;
  });
}
