import { Secret, TOTP } from 'otpauth';

const PERIOD_MS = 30_000;

/** 160 bits in Base32, as RFC 4226 advises. */
export function newSecret(): string {
  return new Secret({ size: 20 }).base32;
}

export function setupUri(secret: string, issuer: string, account: string): string {
  // A colon parts the issuer from the account in an app's label.
  return new TOTP({ secret, issuer: issuer.replaceAll(':', ' '), label: account }).toString();
}

/** The time step that a code is of (RFC 6238: SHA-1, 6 digits, 30 s), allowing one step of drift; null if it is wrong. */
export function stepOfCode(secret: string, typed: string, now: Date): number | null {
  const token = typed.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}]/gu, '');
  if (!/^\d{6}$/.test(token)) return null;
  const drift = new TOTP({ secret }).validate({ token, timestamp: now.getTime(), window: 1 });
  return drift === null ? null : Math.floor(now.getTime() / PERIOD_MS) + drift;
}
