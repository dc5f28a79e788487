import * as api from '../../../shared/api/assembly/assembly.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { MAX_PHOTOS } from '../../../shared/api/quotes/photos.ts';
import type { Actor } from '../core/actor.ts';
import { fromJson, type Json, toJson } from '../core/db/values.ts';
import { claimPhotos } from '../core/files/photos.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { forbidden, invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { changeCustomer } from '../customers/customers.ts';
import { addComment } from './add-comment.ts';
import { requireReachable } from './create-job.ts';
import { ownerOf } from './files.ts';
import { isPartner } from './people.ts';
import { changeJob, isDealerOf, type Job, requireMayBecome, UNPLANNED, withJob } from './stored-job.ts';
import { tellBoth, tellPartner } from './tell.ts';
import { news, texts } from './texts.ts';

type Input = InputOf<typeof api.saveAssemblyOrder>;

/** A client may send the whole order back; only what differs counts as a change. */
function differing<T extends object>(job: Job, given: T): Partial<T> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && (Array.isArray(value) ? toJson(value) : value) !== job[name as keyof Job];
  return Object.fromEntries(Object.entries(given).filter(differs)) as Partial<T>;
}

async function reassign(tx: Services, actor: Actor, job: Job, user_id: number | null): Promise<Job> {
  requireMayBecome(job, 'pending');
  if (!(await isPartner(tx, job.company_id, user_id))) throw invalid('assembly.user_id', texts.choosePartner);
  await tellPartner(tx, actor, job, news.withdrawn);
  // The appointment was the other partner's.
  const planning = job.status === 'scheduled' ? { status: 'pending' as const, ...UNPLANNED } : {};
  const assigned = await changeJob(tx, actor, job, { action: 'assigned', user_id, ...planning, details: { user_id } });
  await tellPartner(tx, actor, assigned, news.assigned);
  return assigned;
}

export function saveJob(services: Services, actor: Actor, given: Input): Promise<void> {
  return withJob(services, actor, given.id, async (tx, before) => {
    const assembly = { ...before, images: fromJson(before.images), photos: fromJson(before.photos) };
    const input = mergeEdit(api.saveAssemblyOrder.input, given, { assembly, customer: assembly });
    const { photos, ...briefing } = differing(before, input.assembly ?? {});
    const customer = differing(before, input.customer ?? {});
    const briefed = Object.keys({ ...briefing, ...customer });
    if (briefed.length > 0 && !isDealerOf(actor, before)) throw forbidden(texts.dealerOnly);

    async function claim(field: 'images' | 'photos', paths: string[]): Promise<Json<string[]>> {
      const unseen = fromJson(before[field]).filter((path) => input.seen?.includes(path) === false);
      const kept = await claimPhotos(tx, actor, ownerOf(before, field), [...paths, ...unseen]);
      if (kept.length > MAX_PHOTOS) throw invalid(`assembly.${field}`, texts.tooManyPhotos(MAX_PHOTOS));
      return toJson(kept);
    }

    const { images, user_id, ...plain } = briefing;
    if (Object.keys(customer).length > 0)
      requireReachable(await changeCustomer(tx, before.company_id, before.customer_id, customer));
    if (input.comment) await addComment(tx, actor, before, input.comment);
    const fields = [...briefed, ...(photos ? ['photos'] : []), ...(input.comment ? ['comment'] : [])];
    if (fields.length === 0) return;
    let job = await changeJob(tx, actor, before, {
      ...plain,
      ...(images && { images: await claim('images', images) }),
      ...(photos && { photos: await claim('photos', photos) }),
      action: 'changed',
      details: { fields },
    });
    if (user_id !== undefined) job = await reassign(tx, actor, job, user_id);
    else if (briefed.length > 0 && job.status !== 'installed') await tellPartner(tx, actor, job, news.changed);
    if (input.comment) await tellBoth(tx, actor, job, news.comment(input.comment));
  });
}
