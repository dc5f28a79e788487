import type { Line } from '../../../shared/api/line.ts';
import { batches, fromJson, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';

/** As they were asked for; `refreshLine` gives today's. The caller has checked whose lead it is. */
export async function leadLines(services: Services, leadId: number): Promise<Line[]> {
  const rows = await services.db
    .selectFrom('lead_lines')
    .select('line')
    .where('lead_id', '=', leadId)
    .orderBy('position')
    .execute();
  return rows.map(({ line }) => fromJson(line));
}

export async function addLeadLines(tx: Services, lead_id: number, lines: Line[]): Promise<void> {
  const rows = lines.map((line, position) => ({ lead_id, position, line: toJson(line) }));
  for (const batch of batches(rows)) await tx.db.insertInto('lead_lines').values(batch).execute();
}
