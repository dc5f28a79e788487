import type { Charge } from '../../../shared/api/charge.ts';
import type { Line } from '../../../shared/api/line.ts';
import { sha256 } from '../core/secrets.ts';

/** What a price is for. A reference or a remark changes no price, and a copy of a line is another line. */
export function lineDigest({ id, product, answers, part, quantity }: Line): string {
  return sha256(JSON.stringify([id, product, Object.entries(answers).sort(), part?.code, part?.length_mm, quantity]));
}

/** The same for the charges of these lines: one changes with any line that it counts. */
export function chargeDigests(lines: Line[]): (charge: Charge) => string {
  const byId = new Map(lines.map((line) => [line.id, line]));
  return ({ label, dealer_only, line_ids }) => {
    const counted = line_ids.flatMap((id) => byId.get(id) ?? []).map(lineDigest);
    return sha256(JSON.stringify([label, dealer_only, counted.sort()]));
  };
}
