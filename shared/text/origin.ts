import { isUrl } from './url.ts';

const TYPED = /^(?:(https?):\/\/)?(\*\.)?([^\s/:?#*@\\]+|\[[\da-f:]+\])(?::(\d{1,5}|\*))?(?:[/?#]\S*)?$/;
const HOST = /^([a-z\d_]([a-z\d_-]*[a-z\d])?\.)+[a-z\d-]{1,63}$/;
const LOCAL = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * A website as people type or paste it (`Voorbeeld.nl/contact`, `*.voorbeeld.nl`), as a pattern for the origin that
 * browsers send; null if it is none. `*` and `loopback` stand for every website and for the visitor's own machine.
 */
export function readOrigin(typed: string): string | null {
  const text = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
  if (text === '*' || text === 'loopback') return text;
  const [, given, wildcard = '', name, port] = TYPED.exec(text) ?? [];
  if (!name || text.length > 2000 || !isUrl(`https://${name}`) || Number(port) > 65535) return null;
  // The URL parser writes `zonwering-müller.de` as browsers send it.
  const host = new URL(`https://${name}`).hostname.replace(/\.$/, '');
  const local = LOCAL.test(host);
  if (host.length > 253 || (!local && (!HOST.test(host) || /^\d+$/.test(name)))) return null;
  const scheme = given ?? (local ? 'http' : 'https');
  const usual = !port || Number(port) === (scheme === 'https' ? 443 : 80);
  return `${scheme}://${wildcard}${host}${usual ? '' : `:${port === '*' ? port : Number(port)}`}`;
}

/** The same website with or without `www.`, which is nearly always meant too. */
export function wwwTwin(origin: string): string | null {
  const [, scheme, www, domain] = /^(https?:\/\/)(www\.)?([^.*:]+\.[a-z][^.:]+)$/.exec(origin) ?? [];
  return domain ? `${scheme}${www ? '' : 'www.'}${domain}` : null;
}
