import type { FileRule } from '../core/files/files.ts';
import type { PhotoOwner } from '../core/files/photos.ts';
import { type Job, jobIfSeen } from './stored-job.ts';

/** The kinds of file that an assembly order has. */
export const ASSEMBLY_FILES = { images: 'assembly-image', photos: 'assembly-photo', handover: 'assembly-handover' };

export function ownerOf(job: Pick<Job, 'id' | 'company_id'>, what: keyof typeof ASSEMBLY_FILES): PhotoOwner {
  return { kind: ASSEMBLY_FILES[what], owner_id: job.id, company_id: job.company_id };
}

const seesJob: FileRule = async (services, actor, { owner_id }) =>
  actor !== null && (await jobIfSeen(services, actor, owner_id ?? 0)) !== undefined;

export const assemblyFileRules = Object.fromEntries(Object.values(ASSEMBLY_FILES).map((kind) => [kind, seesJob]));
