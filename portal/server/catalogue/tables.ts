import type { Bit, Json } from '../core/db/values.ts';
import type { Item } from './items.ts';

export interface DraftTable {
  item: string;
  revision: string;
  /** The version that was live when it was last written. */
  base_version: number;
  overrules: Bit;
  user_id: number | null;
  updated_at: string;
  /** Null removes the item. */
  data: Json<Item> | null;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    catalogue_drafts: DraftTable;
    /** Shared by all versions and the draft. `data` is base64. */
    catalogue_images: { name: string; size: number; data: string };
  }
}
