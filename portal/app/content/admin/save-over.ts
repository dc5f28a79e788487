import { ApiError } from '../../../../shared/api/client.ts';
import { confirm } from '../../kit/confirm.tsx';
import { texts } from './texts.ts';

/** Saves on top of `revision`. If a colleague saved first, the user chooses whether to overwrite that. */
export async function saveOver<T>(revision: number | undefined, save: (revision?: number) => Promise<T>): Promise<T> {
  try {
    return await save(revision);
  } catch (error) {
    const outdated = error instanceof ApiError && error.status === 409;
    if (outdated && (await confirm({ title: texts.overwrite, text: texts.overwriteQuestion, danger: true })))
      return save();
    throw error;
  }
}
