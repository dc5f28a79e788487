import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../core/secrets.ts';

/** Argon2id, at the library's default of 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so the time does not tell whether an account exists. */
export async function isPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(newToken());
  return (await verify(passwordHash ?? (await decoy), password)) && Boolean(passwordHash);
}
