import { hasRole, mayEnter } from '../api/access.ts';
import type { Session } from '../stores/session.ts';

// All that the first screen knows of working offline.

/** Whether this login takes its work along. A kiosk faces customers, and an impersonator's device is not the user's. */
export function worksOffline({ user, kiosk, impersonating }: Session): boolean {
  return !!user && !kiosk && !impersonating && (hasRole(user, 'Montagepartner') || mayEnter(user, 'newQuote'));
}

/** The answers that the device gave in the server's place. */
export const fromDevice = new WeakSet<object>();

export const isFromDevice = (answer: unknown): boolean => fromDevice.has(answer as object);

export const PRICE_FOLLOWS = { price_follows: true };
export const FOLLOWS_TEXT = 'Prijs volgt';

/** A line, quote or order that has changed on the device, where nothing can be priced. */
export const priceFollows = (record: object | undefined): boolean => !!record && 'price_follows' in record;
