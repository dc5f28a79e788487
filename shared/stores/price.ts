import { atom, type ReadableAtom } from 'nanostores';
import type { Explanation, PriceQuestion } from '../api/lines/explain.ts';
import type { Configuration, Guide } from '../engine/configuration.ts';
import type { Answer, Answers } from '../engine/product.ts';
import { type Failure, toFailure } from './failure.ts';
import type { Price, PriceSource } from './ports.ts';

export interface PriceState extends Price {
  /** An `estimate` is the real price of the answers so far, with the usual choice for each open step. */
  status: 'none' | 'estimate' | 'loading' | 'ready' | 'failed';
  failure?: Failure;
}

/** What each option of the step on screen does to the price; null when that could not be fetched. */
export type OptionPrices = Explanation['options'] | null;

export interface PriceTracker {
  $price: ReadableAtom<PriceState>;
  $options: ReadableAtom<OptionPrices>;
  /** `tried` is the value in the step on screen that is not confirmed yet. */
  follow(engine: Guide | null, configuration: Configuration | null, tried?: [code: string, value: Answer]): void;
  /** Prices the options of a choice once, in a call that also gives their estimates. Without arguments it forgets them. */
  compare(engine?: Guide, chosen?: Answers, step?: string): void;
  /** The lines of the price that is followed, where the source has them. */
  explain(): Promise<Explanation> | undefined;
}

const NONE: PriceState = { status: 'none', cents: null };
const ESTIMATE_DELAY_MS = 300;

/** Finishes a configuration with the usual choices; null while a size is missing, since no size is usual. */
function complete(engine: Guide, chosen: Answers): Answers | null {
  const { next, answers } = engine.resolve(chosen, { assume: 'all' });
  return next ? null : answers;
}

/** Keeps a price with a configuration. An answer that arrives for an older configuration is dropped. */
export function trackPrice(source: Pick<PriceSource, 'price' | 'explain'>): PriceTracker {
  const $price = atom(NONE);
  const $options = atom<OptionPrices>({});
  let turn = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last: { key: string; price: Price } | undefined;
  let followed: PriceQuestion;
  let compared: Promise<Explanation | null | undefined> | undefined;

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

  async function estimate(engine: Guide, chosen: Answers, tried?: Answer): Promise<void> {
    const mine = turn;
    const known = await compared;
    if (mine !== turn) return;
    // A RAL number is no option of its own, and so needs a call.
    const cents = (tried === undefined ? known : known?.options[tried])?.cents;
    if (cents !== undefined) return $price.set({ status: 'estimate', cents });
    timer = setTimeout(() => {
      const answers = complete(engine, chosen);
      if (answers) ask(engine, answers, 'estimate');
      else $price.set(NONE);
    }, ESTIMATE_DELAY_MS);
  }

  return {
    $price,
    $options,
    explain: () => source.explain?.(followed),
    compare(engine, answers = {}, step) {
      if (engine && compared && $options.get()) return;
      $options.set({});
      const asking =
        engine && complete(engine, answers)
          ? source
              .explain?.({ product: engine.product.slug, answers, step })
              // A refusal comes from a newer catalogue, which the final price deals with.
              ?.catch((error) => (toFailure(error).kind === 'network' ? null : undefined))
          : undefined;
      compared = asking;
      asking?.then((known) => compared === asking && known !== undefined && $options.set(known?.options ?? null));
    },
    follow(engine, configuration, tried) {
      turn++;
      clearTimeout(timer);
      if (!engine || !configuration) return $price.set(NONE);
      const { finished, answers, chosen } = configuration;
      followed = { product: engine.product.slug, answers: { ...chosen, ...(tried && { [tried[0]]: tried[1] }) } };
      if (finished) {
        $price.set({ status: 'loading', cents: null });
        ask(engine, answers, 'ready');
      } else {
        if ($price.get().status !== 'estimate') $price.set(NONE);
        estimate(engine, followed.answers, tried?.[1]);
      }
    },
  };
}
