import { getAssemblyOrder, getWorkSheet } from '../../../shared/api/assembly/assembly.ts';
import { listAssemblyForms } from '../../../shared/api/assembly/assembly-forms.ts';
import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import { locate } from '../../../shared/api/client.ts';
import type { DeviceFile } from '../../../shared/api/offline/device.ts';
import { KEEP_DAYS } from '../../../shared/offline/for-device.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import type { Actor } from '../core/actor.ts';
import type { Services } from '../core/services.ts';
import { digestOf, MAX_OF_A_KIND, photosAt, type Wanted, wanted } from './wanted.ts';

function filesOf({ assembly: { photos, ...briefing }, ...job }: AssemblyOrder): DeviceFile[] {
  const sheet = { url: locate(getWorkSheet.path, job).url, version: digestOf([job, briefing]) };
  return [...photosAt([...briefing.images, ...photos]), sheet];
}

/**
 * The jobs that the customer has not signed for: those planned within two weeks of today, nearest first, and then those
 * that still need a visit and may get it in that time.
 */
export async function fittersWork({ db, now }: Services, fitter: Actor): Promise<Wanted[]> {
  const today = dayOf(now());
  const [first, last] = [addDays(today, -KEEP_DAYS), addDays(today, KEEP_DAYS)];
  const jobs = await db
    .selectFrom('assembly_orders as jobs')
    .innerJoin('orders', 'orders.id', 'jobs.order_id')
    .select(['jobs.id', 'jobs.planned_date'])
    .where('jobs.user_id', '=', fitter.id)
    .where('jobs.handed_over', '=', 0)
    .where('orders.status', '!=', 'Geannuleerd')
    .where('jobs.planned_date', '<=', last)
    .where((eb) => eb('jobs.status', '!=', 'installed').or('jobs.planned_date', '>=', first))
    .where((eb) =>
      eb('jobs.planned_date', '!=', '')
        .or('jobs.desired_installation_date', 'is', null)
        .or('jobs.desired_installation_date', '<=', last),
    )
    .orderBy('jobs.id', 'desc')
    .execute();
  const distance = ({ planned_date: day }: { planned_date: string }): number =>
    day >= first ? Math.abs(Date.parse(day) - Date.parse(today)) : Number.MAX_SAFE_INTEGER;
  const nearest = jobs.sort((a, b) => distance(a) - distance(b)).slice(0, MAX_OF_A_KIND);
  return [wanted(listAssemblyForms, {}), ...nearest.map(({ id }) => wanted(getAssemblyOrder, { id }, filesOf))];
}
