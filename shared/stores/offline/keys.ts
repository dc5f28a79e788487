import type { Stored } from './types.ts';

// The service worker reads the shelf too.

/** Names the one user whose work may show. */
export const CURRENT = 'current';

export const keyOf = (userId: number, kind: keyof Stored, name = ''): string => `${userId}:${kind}:${name}`;
