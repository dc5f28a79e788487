import { useState } from 'react';
import type { priceTrialOrder } from '../../../../shared/api/catalogue/proof.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { createDraft } from '../../../../shared/stores/draft.ts';
import { tabStorage } from '../../core/storage.ts';

export type Trial = InputOf<typeof priceTrialOrder>;

const kept = createDraft<Trial>(() => tabStorage, 'lamel:1:trial-order');
const EMPTY: Trial = { lines: [], discount_basis_points: 0, delivered: true };

/** It stays in the tab, so that an order can hold several products. */
export function useTrialOrder(): [Trial, (changes: Partial<Trial>) => void] {
  const [trial, setTrial] = useState(() => ({ ...EMPTY, ...kept.read() }));
  function change(changes: Partial<Trial>): void {
    setTrial({ ...trial, ...changes });
    kept.write({ ...trial, ...changes });
  }
  return [trial, change];
}
