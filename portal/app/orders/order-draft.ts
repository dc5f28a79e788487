import { only } from '../../../shared/api/values.ts';
import { createDraft } from '../../../shared/stores/draft.ts';
import { draftNamed, tabStorage } from '../core/storage.ts';

export const ORDER_DRAFT = 'order';

/** The lines that the order form was filled in for. */
export const filledFor = createDraft<string[]>(() => tabStorage, 'lamel:1:order-lines');

/** For the next page load, and whatever lines the cart then has. */
export function fillOrderForm(values: Record<'customer_name' | 'comment', string>): void {
  const changes = only(values, (name) => values[name] !== '');
  if (Object.keys(changes).length === 0) return;
  draftNamed(ORDER_DRAFT).write({ changes });
  filledFor.write(null);
}
