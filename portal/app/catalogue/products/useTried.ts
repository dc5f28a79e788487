import { type RefObject, useEffect, useMemo, useState } from 'react';
import { compileProduct } from '../../../../shared/catalogue/compile-product.ts';
import type { CutMaterial } from '../../../../shared/catalogue/materials.ts';
import type { Answer, Answers } from '../../../../shared/engine/product.ts';
import type { Trial } from './useCheck.ts';

export interface Tried {
  materials: CutMaterial[];
  values: Record<string, Answer | null>;
}

/** Works out materials and values for the answers on the test bench, which stands inside `around`. */
export function useTried(around: RefObject<HTMLElement | null>, sound: Trial | null): Tried | null {
  const [answers, setAnswers] = useState<Answers | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: Event): void => setAnswers((event as CustomEvent<{ answers: Answers }>).detail.answers);
    around.current?.addEventListener('lamel-configure', follow, { signal: listening.signal });
    return () => listening.abort();
  }, [around]);
  const compiled = useMemo(() => sound && compileProduct(sound.product, sound.book), [sound]);
  return useMemo(() => {
    const verdict = answers && compiled?.engine.check(answers);
    if (!compiled || !verdict?.ok) return null;
    return { materials: compiled.materials(verdict.answers), values: compiled.values(verdict.answers) };
  }, [compiled, answers]);
}
