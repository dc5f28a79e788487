import { useEffect, useState } from 'react';
import type { Line } from '../../../../shared/api/line.ts';
import { priceLines } from '../../../../shared/api/lines/products.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { api } from '../../core/api.ts';

const DELAY_MS = 200;

interface Configured {
  product: string;
  answers: Answers;
  chosen_vat_percent?: number | null;
}

export interface Prices {
  /** The server's line; undefined until it has answered. */
  of(configured: Configured): Line | undefined;
  error: unknown;
  /** Forgets all prices and asks again. */
  reload(): void;
}

const keys = new WeakMap<Answers, string>();

/** Remembered, since a long list asks for every row's key at every keystroke. */
function keyOf({ product, answers, chosen_vat_percent }: Configured): string {
  const key = keys.get(answers) ?? JSON.stringify({ product, answers, chosen_vat_percent });
  keys.set(answers, key);
  return key;
}

/** Prices many configurations in one call, and each only once. */
export function usePrices(wanted: Configured[]): Prices {
  const [known, setKnown] = useState(new Map<string, Line>());
  const [error, setError] = useState<unknown>();
  const missing = [...new Set(wanted.map(keyOf))].filter((key) => !known.has(key)).join('\n');

  useEffect(() => {
    if (!missing) return;
    const asked = missing.split('\n');
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(async () => {
      const drafts = asked.map((key, place) => ({ ...(JSON.parse(key) as Configured), id: `${place}`, quantity: 1 }));
      try {
        const { lines } = await api(priceLines, { lines: drafts }, { signal });
        if (signal.aborted) return;
        setError(undefined);
        setKnown(new Map([...known, ...lines.map((line, place) => [asked[place] ?? '', line] as const)]));
      } catch (cause) {
        if (!signal.aborted) setError(cause);
      }
    }, DELAY_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [missing, known]);

  return {
    of: (configured) => known.get(keyOf(configured)),
    error: missing ? error : undefined,
    reload(): void {
      setError(undefined);
      setKnown(new Map());
    },
  };
}
