import { atom } from 'nanostores';
import type { Guide } from '../../../../shared/api/content/first-steps.ts';

/** The step whose link was followed. */
export const $followed = atom<{ guide: Guide; title: string } | null>(null);
