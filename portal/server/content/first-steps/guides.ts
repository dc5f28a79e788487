import { mayEnter, type Permission } from '../../../../shared/api/access.ts';
import type { FirstStep, Guide } from '../../../../shared/api/content/first-steps.ts';
import type { Actor } from '../../core/actor.ts';
import { hasRows } from '../../core/db/has-rows.ts';
import { forbidden } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { dealerSteps } from './dealer-steps.ts';
import { deskSteps } from './desk-steps.ts';

declare module '../../core/db/schema.ts' {
  interface Tables {
    closed_guides: { user_id: number; guide: Guide };
  }
}

/** A step is done when the data says so: nobody ticks it. */
const GUIDES: Record<Guide, { access: Permission; steps(services: Services, actor: Actor): Promise<FirstStep[]> }> = {
  desk: { access: 'admin', steps: deskSteps },
  dealer: { access: 'ordering', steps: dealerSteps },
};

export async function closeGuide({ db }: Services, actor: Actor, guide: Guide): Promise<void> {
  await db
    .insertInto('closed_guides')
    .values({ user_id: actor.id, guide })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function reopenGuide({ db }: Services, userId: number, guide: Guide): Promise<void> {
  await db.deleteFrom('closed_guides').where('user_id', '=', userId).where('guide', '=', guide).execute();
}

export async function readGuide(services: Services, actor: Actor, guide: Guide, all = false): Promise<FirstStep[]> {
  if (!mayEnter(actor, GUIDES[guide].access)) throw forbidden();
  if (all) return GUIDES[guide].steps(services, actor);
  const closed = services.db.selectFrom('closed_guides').where('user_id', '=', actor.id).where('guide', '=', guide);
  if (await hasRows(closed)) return [];
  const steps = await GUIDES[guide].steps(services, actor);
  if (steps.some(({ done }) => !done)) return steps;
  // For good: a quiet year on the website must not make a dealer new again.
  await closeGuide(services, actor, guide);
  return [];
}
