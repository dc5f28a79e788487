import type { UnpricedLine } from '../../../shared/api/line.ts';
import { isEmpty, same } from '../../../shared/api/values.ts';
import type { CutMaterial } from '../../../shared/api/workshop/materials.ts';
import { BEFORE_PRODUCTION } from '../../../shared/orders/status.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import { batches, fromJson, toJson } from '../core/db/values.ts';
import type { Reaction } from '../core/record.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { productsOfThen } from '../lines/products-of-then.ts';
import { orderLines } from '../orders/read-orders.ts';

/** What a piece's materials depend on. */
export function makeDigest({ product, answers, part }: UnpricedLine): string {
  return sha256(JSON.stringify([product, Object.entries(answers).sort(), part?.code, part?.length_mm]));
}

/**
 * Gives each line that is new or changed, or has none yet, the materials of today's catalogue. A signed quote binds
 * also when that no longer makes the line, and the line's own version then says how it is made.
 */
export const freezeMaterials: Reaction = async (tx, _, { subject_id: order_id, details }) => {
  if (!order_id || !BEFORE_PRODUCTION.includes(String(details?.status))) return;
  // A part has no answers, and neither has an imported line.
  const lines = (await orderLines(tx, order_id)).filter(({ answers }) => !isEmpty(answers));
  const digests = new Map(lines.map((line) => [line.id, makeDigest(line)]));
  const frozen = tx.db.selectFrom('order_materials').select(['line_id', 'digest']).where('order_id', '=', order_id);
  for (const { line_id, digest } of await frozen.execute()) {
    if (digests.get(line_id) === digest) digests.delete(line_id);
    else
      await tx.db
        .deleteFrom('order_materials')
        .where('order_id', '=', order_id)
        .where('line_id', '=', line_id)
        .execute();
  }

  const live = await liveCatalogue(tx);
  const then = productsOfThen(tx, live);
  const rows = [];
  for (const line of lines) {
    const digest = digests.get(line.id);
    if (!digest) continue;
    const today = live.products.get(line.product);
    const verdict = line.catalogue_version === live.version ? undefined : today?.engine.check(line.answers);
    const product = verdict?.ok && same(verdict.answers, line.answers) ? today : (await then(line)).product;
    const materials = product?.materials(line.answers) ?? [];
    if (materials.length > 0) rows.push({ order_id, line_id: line.id, digest, materials: toJson(materials) });
  }
  for (const batch of batches(rows)) await tx.db.insertInto('order_materials').values(batch).execute();
};

/** Gives what one of a line's quantity is made of, or null where nothing was frozen. A part is its own material. */
export async function frozenMaterials(
  { db }: Services,
  orderId: number,
): Promise<(line: UnpricedLine) => CutMaterial[] | null> {
  const rows = await db.selectFrom('order_materials').selectAll().where('order_id', '=', orderId).execute();
  const frozen = new Map(rows.map(({ line_id, materials }) => [line_id, materials]));
  return ({ id, title: label, part }) => {
    const plain = { quantity: 1, width_mm: null, colour: null, colour_title: null };
    if (part) return [{ label, part: part.code, length_mm: part.length_mm, ...plain }];
    const materials = frozen.get(id);
    return materials ? fromJson(materials) : null;
  };
}
