import { deleteQuote } from '../../../shared/api/quotes/quotes.ts';
import { $currentQuote, leaveQuoteMode } from '../cart/quote-mode.ts';
import { api } from '../core/api.ts';
import { confirm } from '../kit/confirm.tsx';
import { toast } from '../kit/toast.tsx';
import { texts } from './texts.ts';

/** Asks first. Resolves to whether it is gone. */
export async function removeConcept({ id, revision }: { id: number; revision: number }): Promise<boolean> {
  const wasSent = revision > 1;
  if (!(await confirm({ text: wasSent ? texts.withdrawQuestion : texts.removeQuestion, danger: true }))) return false;
  await api(deleteQuote, { id });
  if ($currentQuote.get()?.id === id) leaveQuoteMode();
  toast.success(wasSent ? texts.withdrawn : texts.removed);
  return true;
}
