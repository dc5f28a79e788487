import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** Unicode, or else the code page of Western Europe: that of Excel for a file, that of DOS for a name in a zip. */
export function decodeText(bytes: Uint8Array, codePage: 'cp1252' | 'cp850' = 'cp1252'): string {
  const options = { includeEncodings: [...UNICODE, codePage], noMatchEncoding: codePage, maxBytes: bytes.length + 1 };
  return iconv.decode(bytes, chardet.detect(bytes, options).encoding ?? 'utf-8');
}
