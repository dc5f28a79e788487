import { LineDraft, PART } from '../../../shared/api/line.ts';
import { OrderItem } from '../../../shared/api/orders/orders.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import { invalid } from '../core/http/errors.ts';
import { parse } from '../core/http/input.ts';
import type { Services } from '../core/services.ts';
import { draftOf } from '../orders/order-item.ts';
import { texts } from '../quotes/texts.ts';

type Fields = Record<string, unknown>;

/** The one object in a field that may hold it as JSON text, or in a list. */
export function embedded(field: string, given: unknown): Fields {
  let value = given;
  try {
    if (typeof given === 'string') value = JSON.parse(given);
  } catch {
    value = null;
  }
  if (Array.isArray(value) && value.length === 1) [value] = value;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw invalid(field, texts.unreadableLine);
  return value as Fields;
}

/** Reads a line, an order item (`options`) or a saved configuration (`features`). A price in it is not looked at. */
export async function draftFrom(services: Services, id: string, product: string, given: Fields): Promise<LineDraft> {
  const part = product === PART ? (given.part as Fields | undefined) : undefined;
  if (given.answers || part) {
    const length_mm = part?.length_mm ?? (part?.unit === 'MM' ? part.unit_amount : null);
    const fields = { quantity: part?.quantity ?? 1, ...given, part: part && { code: part.code, length_mm } };
    return parse(LineDraft, { ...fields, id, product });
  }
  const options = parse(OrderItem.schema.options, given.options ?? given.features) ?? [];
  // These look like steps, and are fields of the line.
  const own = (name: string): unknown => {
    const entry = options.find(({ title, featureCode }) => [title, featureCode].includes(name));
    return entry?.optionCode || entry?.value;
  };
  const fields = { reference: own('Referentie') ?? undefined, quantity: own('Aantal') ?? 1, ...given };
  const item = parse(OrderItem, { ...fields, id, options, product_type: product, price: null });
  const mounting = given.mounting ?? own('Type montage') ?? own('type_montage');
  return parse(LineDraft, { ...draftOf(await liveCatalogue(services), item, 0), mounting });
}
