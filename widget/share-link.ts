import type { Answers } from '../shared/engine/product.ts';

const PARAMETER = 'lamel';
const VERSION = 1;

/** The address of this page, with a configuration in its query. */
export function shareLink(product: string, answers: Answers): string {
  const url = new URL(location.href);
  url.searchParams.set(PARAMETER, JSON.stringify([VERSION, product, answers]));
  return url.href;
}

/** The configuration in this page's address. The engine checks its answers, like any others. */
export function sharedStart(): { product: string; answers: Answers } | null {
  try {
    const [version, product, answers] = JSON.parse(new URLSearchParams(location.search).get(PARAMETER) ?? '');
    return version === VERSION && typeof product === 'string' ? { product, answers: { ...answers } } : null;
  } catch {
    return null;
  }
}
