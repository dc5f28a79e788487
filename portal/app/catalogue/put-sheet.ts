import { ApiError } from '../../../shared/api/client.ts';
import type { SheetReading } from '../kit/sheets/useSheet.ts';
import { toast } from '../kit/toast.tsx';
import type { FormState } from '../kit/useForm.ts';
import { isOvertaken } from './reloading.ts';
import { texts } from './texts.ts';

type Counts = Record<'added' | 'changed' | 'removed', number> & { revision: string };
type Reading = SheetReading<Counts> & { send(more: { revision?: string }): Promise<Counts> };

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

/** For its `FormDialog`, whose button waits while the sheet is read. */
export function sheetForm<T>(form: FormState<T>, { progress }: Reading): { form: FormState<T>; working: string } {
  return { form: { ...form, busy: form.busy || progress !== null }, working: form.busy ? texts.storing : '' };
}
