import { useEffect } from 'react';
import { guardLeaving } from '../core/router.ts';
import { confirm } from './confirm.tsx';
import { texts } from './texts.ts';

/** Resolves to whether the user gives up what they entered. */
export function confirmDiscard(): Promise<boolean> {
  return confirm({ ...texts.discard, danger: true });
}

/** For a secret that can never be shown again. */
export function confirmKept(): Promise<boolean> {
  return confirm({ ...texts.shownOnce, danger: true });
}

/**
 * While `atRisk`, leaving the page asks first. It returns `close` with the same question in front of it, for a
 * dialog's Escape, close button and backdrop.
 */
export function useKeepGuard(atRisk: boolean, close = (): void => {}, ask = confirmDiscard): () => void {
  useEffect(() => (atRisk ? guardLeaving(ask) : undefined), [atRisk, ask]);
  return atRisk ? () => void ask().then((yes) => yes && close()) : close;
}
