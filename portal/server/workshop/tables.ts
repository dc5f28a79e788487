import type { CutMaterial } from '../../../shared/api/workshop/materials.ts';
import type { Json } from '../core/db/values.ts';

/** Only a piece that was scanned has a row. An order cannot change once it has one, so a number stays that piece's. */
export interface PieceTable {
  order_id: number;
  piece: number;
  state: 'made' | 'sent';
  /** The number of its packing slip. */
  delivery: number | null;
  marked_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    /** For one piece of a line. Apart from the line, so that nothing that sends a line can send these. */
    order_materials: { order_id: number; line_id: string; digest: string; materials: Json<CutMaterial[]> };
    order_pieces: PieceTable;
  }
}
