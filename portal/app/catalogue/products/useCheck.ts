import { type RefObject, useEffect, useRef, useState } from 'react';
import type { ProductCheck } from '../../../../shared/catalogue/check-product.ts';
import { type Fault, isError } from '../../../../shared/catalogue/fault.ts';
import type { Book, Product } from '../../../../shared/pricing/catalogue.ts';
import { gridRules } from '../../../../shared/pricing/grid.ts';
import { toast } from '../../kit/toast.tsx';
import { texts } from './texts.ts';

export interface Trial {
  product: Product;
  book: Book;
}

export interface Checked {
  faults: Fault[];
  /** The last product that can be tried, with what it was checked against. */
  sound: Trial | null;
  /** That is not the product as it is now. */
  stale: boolean;
  /** The last change has yet to be checked. */
  busy: boolean;
}

const PAUSE_MS = 250;

function stop(worker: RefObject<Worker | null>): void {
  worker.current?.terminate();
  worker.current = null;
}

/** The checks of publishing, after each pause in typing. On a thread of their own: a large product takes seconds. */
export function useCheck(product: Product, all: Book): Checked {
  const [checked, setChecked] = useState<Omit<Checked, 'busy'>>({ faults: [], sound: null, stale: false });
  const [last, setLast] = useState<Trial>();
  const worker = useRef<Worker | null>(null);
  useEffect(() => () => stop(worker), []);

  useEffect(() => {
    let running = false;
    worker.current ??= new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
    const thread = worker.current;
    const used = new Set(gridRules(product).map(({ grid }) => grid));
    const book = { ...all, grids: Object.fromEntries(Object.entries(all.grids).filter(([name]) => used.has(name))) };
    thread.onerror = () => toast.error(texts.checkFailed);
    thread.onmessage = ({ data: { product: read, faults } }: MessageEvent<ProductCheck>) => {
      running = false;
      const errors = faults.filter(isError);
      // A new product can be tried before it has a price.
      const unpriced = product.price.length === 0 && errors.length === 1;
      const usable = read && (errors.length === 0 || unpriced) ? { product: read, book } : null;
      setChecked(({ sound }) => ({ faults, sound: usable ?? sound, stale: !usable }));
      setLast({ product, book: all });
    };
    const timer = setTimeout(() => {
      running = true;
      thread.postMessage({ product, book } satisfies Trial);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      // Its answer would be about a product that no longer exists.
      if (!running) return;
      thread.onmessage = null;
      stop(worker);
    };
  }, [product, all]);
  return { ...checked, busy: last?.product !== product || last.book !== all };
}
