import { useEffect, useState } from 'react';
import type { RalColour } from '../../shared/drawing/ral-search.ts';
import type { Answers } from '../../shared/engine/product.ts';
import { splitRal } from '../../shared/engine/ral.ts';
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

/** Looks up a RAL number's colour, once one of the answers has such a number. */
export function useRalHex(stores: Stores, answers: Answers = {}): (ral?: string) => string | undefined {
  const { colours } = useRal(
    stores,
    Object.values(answers).some((answer) => splitRal(`${answer}`)[1]),
  );
  return (ral) => colours?.find(({ code }) => code === ral)?.hex;
}
