import type { Answers } from '../shared/engine/product.ts';

export const SHARE_PARAMETER = 'lamel';
export const SHARE_VERSION = 1;

/** The configuration in this page's address. The engine checks its answers, like any others. */
export function sharedStart(): { product: string; answers: Answers } | null {
  try {
    const [version, product, answers] = JSON.parse(new URLSearchParams(location.search).get(SHARE_PARAMETER) ?? '');
    return version === SHARE_VERSION && typeof product === 'string' ? { product, answers: { ...answers } } : null;
  } catch {
    return null;
  }
}
