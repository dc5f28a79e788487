const LOOPBACK = /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/;
const ORIGIN = /^(https?):\/\/([^/:]+|\[[^\]]+\])(?::(\d+|\*))?$/;

function matches(pattern: string, origin: string): boolean {
  if (pattern === '*') return true;
  if (pattern === 'loopback') return LOOPBACK.test(origin);
  const [, scheme, host, port] = ORIGIN.exec(pattern) ?? [];
  const [, givenScheme, givenHost, givenPort] = ORIGIN.exec(origin) ?? [];
  if (!host || !givenHost || scheme !== givenScheme || (port !== '*' && port !== givenPort)) return false;
  return host.startsWith('*.') ? givenHost.endsWith(host.slice(1)) : host === givenHost;
}

/**
 * A pattern is an origin, with `*.` before the host for any subdomain and `:*` for any port;
 * `loopback` for the visitor's own machine; or `*` for every website.
 */
export function originAllowed(patterns: string[], origin: string): boolean {
  return patterns.some((pattern) => matches(pattern.toLowerCase(), origin.toLowerCase()));
}
