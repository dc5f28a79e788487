import { atom } from 'nanostores';

/** The step whose link was followed, with the page that lists the steps. */
export const $followed = atom<{ title: string; from: string } | null>(null);
