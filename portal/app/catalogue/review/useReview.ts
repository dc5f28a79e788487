import { useCallback, useEffect, useState } from 'react';
import type { Seen } from '../../../../shared/api/catalogue/admin.ts';
import { type Review, reviewDraft } from '../../../../shared/api/catalogue/proof.ts';
import { api } from '../../core/api.ts';
import { useReconnect } from '../../kit/useReconnect.ts';

export interface Reviewing {
  /** The last one. It stays while the next is made, so that nothing jumps. */
  last?: Review;
  /** Only when it is of these very items. */
  current?: Review;
  progress?: { done: number; total: number };
  error?: unknown;
  retry(): void;
}

/** Ticking several boxes asks for one review. */
const PAUSE_MS = 250;

/** Follows the review of these changes. It is asked again when they change, or `basis` does. */
export function useReview(items: Seen, basis: object): Reviewing {
  const json = JSON.stringify(items);
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<Review>();
  const [state, setState] = useState<Omit<Reviewing, 'last' | 'retry'> & { of?: unknown[] }>({});

  useEffect(() => {
    if (json === '[]') return;
    const controller = new AbortController();
    const { signal } = controller;
    const of = [json, basis, round];
    async function follow(): Promise<void> {
      for (;;) {
        const { review, ...progress } = await api(reviewDraft, { items: JSON.parse(json) }, { signal });
        if (signal.aborted) return;
        setState({ of, progress, current: review ?? undefined });
        if (review) return setLast(review);
      }
    }
    const timer = setTimeout(() => follow().catch((error) => signal.aborted || setState({ of, error })), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [json, basis, round]);

  const own = [json, basis, round].every((part, at) => part === state.of?.[at]) ? state : {};
  const retry = useCallback(() => setRound((count) => count + 1), []);
  useReconnect(() => own.error !== undefined && retry());
  return { ...own, last, retry };
}
