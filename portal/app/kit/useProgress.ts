import { useEffect, useState } from 'react';
import type { getImportProgress, Progress } from '../../../shared/api/progress.ts';
import { api } from '../core/api.ts';

const EVERY_MS = 400;

/** How far work on the server is, for as long as that work or `busy` lasts. Null when there is none. */
export function useProgress(endpoint: typeof getImportProgress, busy: boolean): Progress | null {
  const [progress, setProgress] = useState<Progress | null>(null);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let timer: ReturnType<typeof setTimeout>;
    async function ask(): Promise<void> {
      // The work does not depend on it, and reports its own failure.
      const answer = await api(endpoint, {}, { signal }).catch(() => null);
      if (signal.aborted) return;
      setProgress(answer?.total ? answer : null);
      if (busy || answer?.total) timer = setTimeout(ask, EVERY_MS);
    }
    void ask();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [endpoint, busy]);
  return progress;
}
