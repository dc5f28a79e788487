import { atom, type ReadableAtom } from 'nanostores';
import { quantityError } from '../api/limits.ts';
import { type Failure, toFailure } from './failure.ts';
import type { CartLine } from './ports.ts';
import { readQuantity } from './typed.ts';

/** A quantity that stands in its field and not yet in the cart. */
export interface TypedQuantity {
  text: string;
  /** The line's quantity when typing began. */
  base: number;
  /** Why it was not saved. It stays until the user types or tries again. */
  failure?: Failure;
  /** A save that may have arrived. */
  unsure?: number;
}

export interface Quantities {
  /** By line id. */
  $typed: ReadableAtom<Record<string, TypedQuantity | undefined>>;
  typeQuantity(id: string, text: string): void;
  /** Saves what is typed for a line, if it is a quantity and has not failed. */
  saveQuantity(id: string, origin?: unknown): Promise<void>;
}

interface Lines {
  find(id: string): CartLine | undefined;
  inTurn(action: () => Promise<void>): Promise<void>;
  change(id: string, quantity: number, base: number, origin: unknown): Promise<void>;
}

export function createQuantities({ find, inTurn, change }: Lines): Quantities {
  const $typed = atom<Record<string, TypedQuantity | undefined>>({});
  const put = (id: string, typed?: TypedQuantity): void => $typed.set({ ...$typed.get(), [id]: typed });
  return {
    $typed,
    typeQuantity: (id, text) =>
      put(id, { base: find(id)?.quantity ?? 0, ...$typed.get()[id], text, failure: undefined }),
    saveQuantity: (id, origin) =>
      inTurn(async () => {
        const typed = $typed.get()[id];
        const quantity = readQuantity(typed?.text ?? '');
        if (!typed || typed.failure || quantityError(quantity) || !find(id)) return;
        const { base, unsure = base } = typed;
        try {
          await change(id, quantity, quantity === base ? unsure : base, origin);
          const { text } = $typed.get()[id] ?? typed;
          put(id, text === typed.text ? undefined : { text, base: quantity });
        } catch (error) {
          const failure = toFailure(error);
          // After a refusal the cart has been read again, and the message names what it holds.
          const known = failure.kind === 'network' ? { unsure: quantity } : { base: find(id)?.quantity ?? 0 };
          put(id, { ...typed, ...$typed.get()[id], ...known, failure });
          throw failure;
        }
      }),
  };
}
