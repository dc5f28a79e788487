import { useRef } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { Endpoint, InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { api } from '../core/api.ts';
import { type Query, useQuery } from './useQuery.ts';
import { useCatchUp } from './useReturn.ts';

/**
 * A query for what others change. It is read again, unnoticed, when the user comes back to the page, unless `held` says
 * that they are working from what it shows.
 */
export function useLiveQuery<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E> | null,
  held?: () => boolean,
): Query<OutputOf<E>> {
  const query = useQuery(endpoint, input);
  const latest = useRef(query);
  latest.current = query;
  useCatchUp(async () => {
    if (input === null || query.loading || query.error !== undefined || held?.()) return;
    try {
      const data = await api(endpoint, input);
      // What a write or another input has brought meanwhile is newer.
      if (latest.current.data === query.data && !latest.current.loading && !held?.()) query.set(data);
    } catch (error) {
      // That it is gone is news too.
      if (error instanceof ApiError && [404, 410].includes(error.status)) query.reload();
    }
  });
  return query;
}
