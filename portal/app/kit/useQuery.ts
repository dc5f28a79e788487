import { useCallback, useEffect, useState } from 'react';
import type { Endpoint, InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { isFromDevice } from '../../../shared/offline/marks.ts';
import { api } from '../core/api.ts';
import { useReconnect } from './useReconnect.ts';

export interface Query<T> {
  /** Stays while a newer answer loads, so that nothing jumps. */
  data: T | undefined;
  error: unknown;
  loading: boolean;
  reload(): void;
  /** Shows what a write answered with, without asking again. */
  set(data: T): void;
}

/** Reads an endpoint, and again whenever the input's content changes. With `null` it asks nothing. */
export function useQuery<E extends Endpoint>(endpoint: E, input: InputOf<E> | null): Query<OutputOf<E>> {
  const json = JSON.stringify(input);
  const [round, setRound] = useState(0);
  const request = `${round} ${endpoint.path} ${json}`;
  const [answer, setAnswer] = useState<{ request?: string; data?: OutputOf<E>; error?: unknown }>({});

  useEffect(() => {
    if (json === 'null') return;
    const controller = new AbortController();
    const { signal } = controller;
    api(endpoint, JSON.parse(json), { signal }).then(
      (data) => signal.aborted || setAnswer({ request, data }),
      (error: unknown) => signal.aborted || setAnswer(({ data }) => ({ request, data, error })),
    );
    return () => controller.abort();
  }, [endpoint, json, request]);

  const settled = answer.request === request;
  const reload = useCallback(() => setRound((count) => count + 1), []);
  useReconnect(() => (isFromDevice(answer.data) || (settled && answer.error !== undefined)) && reload());
  return {
    data: input === null ? undefined : answer.data,
    error: settled ? answer.error : undefined,
    loading: input !== null && !settled,
    reload,
    set: useCallback((data) => setAnswer(({ request }) => ({ request, data })), []),
  };
}
