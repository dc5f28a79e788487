import { useEffect, useState } from 'react';
import type { RalColour } from '../../shared/drawing/ral-search.ts';
import { type Failure, toFailure } from '../../shared/stores/failure.ts';
import type { Stores } from '../../shared/stores/stores.ts';

interface RalState {
  colours?: RalColour[];
  failure?: Failure;
}

/** Loads the RAL colours once they are needed. */
export function useRal(stores: Stores, needed: boolean): RalState & { retry: () => void } {
  const [state, setState] = useState<RalState>({});
  useEffect(() => {
    if (!needed || state.colours || state.failure) return;
    stores.ralColours().then(
      (colours) => setState({ colours }),
      (error) => setState({ failure: toFailure(error) }),
    );
  }, [stores, needed, state]);
  return { ...state, retry: () => setState({}) };
}
