import { isEmail } from '../../../shared/api/fields.ts';
import { cleanText } from '../../../shared/text/clean.ts';
import { telLink } from '../../../shared/text/phone.ts';
import { isUrl } from '../../../shared/text/url.ts';

/** An address as people type or paste it, as a link; null when it is none. One of the portal's own becomes a path. */
export function readLink(typed: string, origin: string): string | null {
  const text = cleanText(typed);
  if (isEmail(text)) return `mailto:${text}`;
  if (/^[+0][\d ()-]{7,}$/.test(text)) return telLink(text);
  const address = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u.test(text) ? `https://${text}` : text;
  if (!/^(\/|https?:\/\/|mailto:\S|tel:\S)/i.test(address) || !isUrl(address, origin)) return null;
  const url = new URL(address, origin);
  return url.origin === origin ? url.href.slice(origin.length) : url.href;
}
