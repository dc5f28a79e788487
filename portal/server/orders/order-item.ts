import { newId } from '../../../shared/api/client.ts';
import { MAX_PART_MM, MIN_PART_MM } from '../../../shared/api/limits.ts';
import { type LineDraft, PART } from '../../../shared/api/line.ts';
import type { OrderItem } from '../../../shared/api/orders/orders.ts';
import { fromEuros } from '../../../shared/pricing/money.ts';
import type { LiveCatalogue } from '../catalogue/live.ts';
import { invalid } from '../core/http/errors.ts';
import { answersFrom } from '../lines/entries.ts';

function lengthOf(item: OrderItem, index: number): number | null {
  const given = item.options?.find(({ title, featureCode }) => (title ?? featureCode) === 'Lengte')?.value;
  if (given == null) return null;
  const length = Number(String(given).replace(/\s*mm$/i, ''));
  if (Number.isInteger(length) && length >= MIN_PART_MM && length <= MAX_PART_MM) return length;
  throw invalid(`items.${index}`, `Vul a.u.b. een getal in tussen ${MIN_PART_MM} en ${MAX_PART_MM}`);
}

/** An item of `POST /api/order/create`, with its answers as a list of options, as the draft of a line. */
export function draftOf(catalogue: LiveCatalogue, item: OrderItem, index: number): LineDraft {
  const slug = item.product_type.toLowerCase();
  const product = catalogue.products.get(slug)?.product;
  const entries = (item.options ?? []).flatMap(({ featureCode, value, optionCode }) =>
    featureCode ? [{ code: featureCode, value, option: optionCode }] : [],
  );
  return {
    id: item.id ?? newId(),
    product: slug,
    quantity: item.quantity,
    reference: item.reference,
    remark: item.remark,
    expected_cents: item.price == null ? null : fromEuros(item.price),
    answers: product && answersFrom(product, entries),
    part: slug === PART ? { code: String(item.part_id), length_mm: lengthOf(item, index) } : null,
  };
}
