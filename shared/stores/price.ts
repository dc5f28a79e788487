import { atom, type ReadableAtom } from 'nanostores';
import type { Configuration, Guide } from '../engine/configuration.ts';
import type { Answers } from '../engine/product.ts';
import { type Failure, toFailure } from './failure.ts';
import type { Price, PriceSource } from './ports.ts';

export interface PriceState extends Price {
  /** An `estimate` is the real price of the answers so far, with the usual choice for each open step. */
  status: 'none' | 'estimate' | 'loading' | 'ready' | 'failed';
  failure?: Failure;
}

export interface PriceTracker {
  $price: ReadableAtom<PriceState>;
  follow(engine: Guide | null, configuration: Configuration | null): void;
}

const NONE: PriceState = { status: 'none', cents: null };
const ESTIMATE_DELAY_MS = 300;

/** Finishes a configuration with the usual choices; null while a size is missing, since no size is usual. */
function complete(engine: Guide, chosen: Answers): Answers | null {
  const { next, answers, chosen: kept } = engine.resolve(chosen, { defaults: true });
  if (!next) return answers;
  const { step, offer } = next;
  const first = offer.kind === 'choice' && offer.options.find(({ enabled }) => enabled)?.option.code;
  return first && chosen[step.code] !== first ? complete(engine, { ...kept, [step.code]: first }) : null;
}

/** Keeps a price with a configuration. An answer that arrives for an older configuration is dropped. */
export function trackPrice(source: Pick<PriceSource, 'price'>): PriceTracker {
  const $price = atom(NONE);
  let turn = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last: { key: string; price: Price } | undefined;

  async function ask(engine: Guide, answers: Answers, status: 'estimate' | 'ready'): Promise<void> {
    const mine = turn;
    const key = JSON.stringify([engine.product.slug, answers]);
    try {
      const price =
        status === 'estimate' && last?.key === key ? last.price : await source.price(engine.product, answers);
      if (mine !== turn) return;
      last = { key, price };
      $price.set({ ...price, status });
    } catch (error) {
      if (mine === turn)
        $price.set(status === 'ready' ? { status: 'failed', cents: null, failure: toFailure(error) } : NONE);
    }
  }

  return {
    $price,
    follow(engine, configuration) {
      turn++;
      clearTimeout(timer);
      if (engine && configuration?.finished) {
        $price.set({ status: 'loading', cents: null });
        ask(engine, configuration.answers, 'ready');
        return;
      }
      if (!engine || $price.get().status !== 'estimate') $price.set(NONE);
      if (!engine || !configuration) return;
      timer = setTimeout(() => {
        const answers = complete(engine, configuration.chosen);
        if (answers) ask(engine, answers, 'estimate');
        else $price.set(NONE);
      }, ESTIMATE_DELAY_MS);
    },
  };
}
