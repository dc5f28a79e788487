import { ApiError } from '../../../shared/api/client.ts';
import type { SheetPreview } from '../../../shared/api/sheets.ts';
import type { SheetReading } from '../kit/sheets/useSheet.ts';
import { toast } from '../kit/toast.tsx';
import { isOvertaken } from './reloading.ts';
import { texts } from './texts.ts';

export type Counts = Record<'added' | 'changed' | 'removed' | 'same', number> & { revision: string };
export type Reading = SheetReading<Counts & SheetPreview> & { send(more: { revision?: string }): Promise<Counts> };

/** Puts a sheet in the draft as it was previewed. It resolves to false when there is no preview, for a fault in view. */
export async function putSheet({ data, send, retry }: Reading): Promise<boolean> {
  if (!data) return false;
  try {
    await send({ revision: data.revision });
  } catch (error) {
    if (!isOvertaken(error)) throw error;
    // With nothing left to change, it was this very sheet: an earlier answer was lost.
    const { added, changed, removed } = await send({});
    if (added + changed + removed > 0) {
      retry();
      throw new ApiError(409, { message: texts.overtaken });
    }
  }
  toast.success(texts.inDraft);
  return true;
}
