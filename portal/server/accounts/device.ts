import { texts } from './texts.ts';

// In this order, since each also claims to be the next.
const BROWSERS = { Edg: 'Edge', OPR: 'Opera', 'Firefox|FxiOS': 'Firefox', 'Chrome|CriOS': 'Chrome', Safari: 'Safari' };
const SYSTEMS = { iPhone: 'iPhone', iPad: 'iPad', Android: 'Android', Windows: 'Windows', Mac: 'Mac', Linux: 'Linux' };

/** Enough for users to tell their own logins apart. */
export function describeDevice(userAgent = ''): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([pattern]) => new RegExp(pattern).test(userAgent))?.[1],
  );
  return [browser ?? texts.unknownDevice, system].filter(Boolean).join(' op ');
}
