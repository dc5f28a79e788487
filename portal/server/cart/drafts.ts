import * as api from '../../../shared/api/lines/products.ts';
import { type Route, route } from '../core/http/route.ts';
import { type Services, timestamp } from '../core/services.ts';

const KEPT_PER_USER = 50;
const RESET = { id: null, status: 'reset' };

function findDraft(services: Services, userId: number, id: number): Promise<{ id: number; data: string } | undefined> {
  return services.db
    .selectFrom('configurator_drafts')
    .select(['id', 'data'])
    .where('id', '=', id)
    .where('user_id', '=', userId)
    .executeTakeFirst();
}

/** The autosave of unfinished configurations. The data is the browser's own, and is never read here. */
export const draftRoutes: Route[] = [
  route(api.saveConfiguratorData, async ({ services, actor, input }) => {
    const { db } = services;
    const values = { user_id: actor.id, data: input.data, updated_at: timestamp(services) };
    if (input.id) {
      const saved = await db
        .updateTable('configurator_drafts')
        .set(values)
        .where('id', '=', input.id)
        .where('user_id', '=', actor.id)
        .executeTakeFirst();
      return saved.numUpdatedRows ? { id: input.id, status: 'succes' } : RESET;
    }
    const { id } = await db.insertInto('configurator_drafts').values(values).returning('id').executeTakeFirstOrThrow();
    const newest = db
      .selectFrom('configurator_drafts')
      .select('id')
      .where('user_id', '=', actor.id)
      .orderBy('updated_at', 'desc')
      .orderBy('id', 'desc')
      .limit(KEPT_PER_USER);
    await db.deleteFrom('configurator_drafts').where('user_id', '=', actor.id).where('id', 'not in', newest).execute();
    return { id, status: 'succes' };
  }),
  route(api.getConfiguratorData, async ({ services, actor, input }) => {
    const draft = await findDraft(services, actor.id, input.id);
    return draft ? { ...draft, status: 'succes' } : { ...RESET, data: null };
  }),
  route(api.checkClearStorage, async ({ services, actor, input: { cacheid } }) => {
    if (!cacheid) return { clear: false };
    return { clear: !(/^\d{1,9}$/.test(cacheid) && (await findDraft(services, actor.id, Number(cacheid)))) };
  }),
];
