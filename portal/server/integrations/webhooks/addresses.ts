import ipaddr from 'ipaddr.js';
import { texts } from '../texts.ts';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Why nothing may be sent to this IP address, or null. `allowed` holds the operator's ranges. */
export function addressRefusal(address: string, protocol: string, allowed: string[]): string | null {
  const ip = ipaddr.process(address);
  const isIn = ([base, bits]: [ipaddr.IPv4 | ipaddr.IPv6, number]): boolean =>
    base.kind() === ip.kind() && ip.match(base, bits);
  if (allowed.some((range) => isIn(ipaddr.parseCIDR(range)))) return null;
  if (ip.range() !== 'unicast' || (ip.kind() === 'ipv6' && !isIn(GLOBAL_IPV6))) return texts.privateAddress;
  return protocol === 'https:' ? null : texts.needsHttps;
}

/** What can be said of a URL without looking its name up. */
export function urlRefusal(text: string, allowed: string[]): string | null {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return texts.badUrl;
  const { protocol, hostname, username, password } = new URL(text);
  if (username || password) return texts.loginInUrl;
  const host = hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(host)) return addressRefusal(host, protocol, allowed);
  return protocol === 'http:' && allowed.length === 0 ? texts.needsHttps : null;
}
