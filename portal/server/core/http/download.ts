import type { Context } from 'hono';

export interface Downloadable {
  name: string;
  mime: string;
  bytes: Uint8Array;
}

const SHOWN_IN_PLACE = /^(application\/pdf|image\/(png|jpeg|webp))$/;

/** Answers with a file. Only kinds that cannot carry a script open in the browser; the rest is saved. */
export function download(http: Context, { name, mime, bytes }: Downloadable): Response {
  const plain = name.replace(/[^\w .-]/g, '_');
  const encoded = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');
  const place = SHOWN_IN_PLACE.test(mime) ? 'inline' : 'attachment';
  return http.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    'Content-Type': mime,
    'Content-Disposition': `${place}; filename="${plain}"; filename*=UTF-8''${encoded}`,
  });
}
