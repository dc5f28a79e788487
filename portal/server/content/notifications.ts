import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { mayEnter } from '../../../shared/api/access.ts';
import type { Notification } from '../../../shared/api/content/home.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Actor } from '../core/actor.ts';
import type { Tables } from '../core/db/schema.ts';
import { found, invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { texts } from './texts.ts';

const MAX_SHOWN = 100;

type Filter = (eb: ExpressionBuilder<Tables, 'notifications'>) => Expression<SqlBool>;

/** The user's own, and what staff currently tell their company or all dealers. */
function meantFor(services: Services, actor: Actor): Filter {
  return (eb) => {
    const own = eb('notifications.user_id', '=', actor.id);
    if (!actor.company || !mayEnter(actor, 'ordering')) return own;
    return own.or(
      eb.and([
        eb('notifications.user_id', 'is', null),
        eb('company_id', 'is', null).or('company_id', '=', actor.company.id),
        eb('last_day', 'is', null).or('last_day', '>=', dayOf(services.now())),
      ]),
    );
  };
}

export async function readNotifications(services: Services, actor: Actor): Promise<Notification[]> {
  const rows = await services.db
    .selectFrom('notifications')
    .where(meantFor(services, actor))
    .leftJoin('notification_views as seen', (join) =>
      join.onRef('notification_id', '=', 'id').on('seen.user_id', '=', actor.id),
    )
    .select(['id', 'content', 'can_be_deleted', 'created_at', 'notification_id'])
    .orderBy('can_be_deleted')
    .orderBy((eb) => eb('notification_id', 'is not', null))
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(MAX_SHOWN)
    .execute();
  return rows.map(({ can_be_deleted, notification_id, ...row }) => ({
    ...row,
    // Staff may pin one that was dismissed before.
    viewed: can_be_deleted === 1 && notification_id !== null,
    canBeDeleted: can_be_deleted,
  }));
}

export async function dismiss(services: Services, actor: Actor, test: '=' | '<=', id: number): Promise<void> {
  await services.db
    .insertInto('notification_views')
    .columns(['user_id', 'notification_id'])
    .expression(
      services.db
        .selectFrom('notifications')
        .select((eb) => [eb.lit(actor.id).as('user_id'), 'id'])
        .where(meantFor(services, actor))
        .where('can_be_deleted', '=', 1)
        .where('id', test, id),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function setViewed(services: Services, actor: Actor, id: number, viewed: boolean): Promise<void> {
  const notification = await services.db
    .selectFrom('notifications')
    .select('can_be_deleted')
    .where(meantFor(services, actor))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found(notification, texts.gone).can_be_deleted) throw invalid('id', texts.pinned);
  if (viewed) return dismiss(services, actor, '=', id);
  await services.db
    .deleteFrom('notification_views')
    .where('user_id', '=', actor.id)
    .where('notification_id', '=', id)
    .execute();
}
