import type { FirstStep, Guide } from '../../../../shared/api/content/first-steps.ts';

/** The page that lists a guide's steps. */
export const START: Record<Guide, string> = { desk: '/beheer', dealer: '/' };

/** The first that the user can do something about. */
export const nextOf = (steps: FirstStep[]): FirstStep | undefined => steps.find(({ done, link }) => !done && link);

export const countDone = (steps: FirstStep[]): number => steps.filter(({ done }) => done).length;
