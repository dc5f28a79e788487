import { isUtf8 } from 'node:buffer';
import { inflateRawSync } from 'node:zlib';
import { MAX_UNPACKED_BYTES, refuseFile, SheetError } from './sheet.ts';
import { FILE } from './texts.ts';

const END = 0x06054b50;
const END_64 = 0x06064b50;
const ENTRY = 0x02014b50;
const IN_ZIP_64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** Code page 850 from 0x80 on, in which Windows Explorer writes names in Western Europe. */
const DOS_LATIN =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

interface Entry {
  name: string;
  method: number;
  locked: boolean;
  size: number;
  packed: Buffer;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/**
 * The wanted files of an archive. Libraries believe the sizes that an archive declares, or inflate on when they are
 * false; here zlib stops at the declared size, so that no archive costs more than the limit.
 */
export function unzip(bytes: Uint8Array, wanted: (name: string) => boolean): Map<string, Buffer> {
  try {
    const entries = listEntries(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).filter(({ name }) =>
      wanted(name),
    );
    const total = entries.reduce((sum, { size, packed }) => sum + Math.max(size, packed.length), 0);
    if (total > MAX_UNPACKED_BYTES) refuseFile(FILE.overCompressed(MAX_UNPACKED_BYTES));
    return new Map(entries.map((entry) => [entry.name, inflate(entry)]));
  } catch (error) {
    if (error instanceof SheetError) throw error;
    return refuseFile(FILE.damaged);
  }
}

function inflate({ method, locked, size, packed }: Entry): Buffer {
  if (locked) refuseFile(FILE.locked);
  if (method !== STORED && method !== DEFLATED) refuseFile(FILE.otherMethod);
  const content = method === DEFLATED ? inflateRawSync(packed, { maxOutputLength: size + 1 }) : packed;
  return content.length === size ? content : refuseFile(FILE.damaged);
}

function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => DOS_LATIN.charAt(byte.charCodeAt(0) - 0x80));
}

function listEntries(zip: Buffer): Entry[] {
  const last = (signature: number): number => {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32LE(signature);
    return zip.lastIndexOf(bytes);
  };
  if (last(END) < 0) refuseFile(FILE.damaged);
  let at = zip.readUInt32LE(last(END) + 16);
  if (at === IN_ZIP_64) at = Number(zip.readBigUInt64LE(last(END_64) + 48));
  const entries: Entry[] = [];
  while (zip.readUInt32LE(at) === ENTRY) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    let extra = nameEnd;
    while (extra < extraEnd && zip.readUInt16LE(extra) !== 1) extra += 4 + zip.readUInt16LE(extra + 2);
    let wide = 0;
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((field) => {
      const value = zip.readUInt32LE(at + field);
      return value === IN_ZIP_64 ? Number(zip.readBigUInt64LE(extra + 4 + 8 * wide++)) : value;
    });
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries.push({
      name: nameOf(zip.subarray(at + 46, nameEnd)).replaceAll('\\', '/'),
      method: zip.readUInt16LE(at + 10),
      locked: (zip.readUInt16LE(at + 8) & 1) === 1,
      size,
      packed: zip.subarray(start, start + packedSize),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}
