import type { Generated } from 'kysely';
import type { Line } from '../../../../shared/api/line.ts';
import type { Json } from '../../core/db/values.ts';

export interface TemplateTable {
  id: Generated<number>;
  company_id: number;
  user_id: number | null;
  name: string;
  description: string;
  /** As it was when saved; not `makeable` when it leaves steps open. */
  line: Json<Line>;
  created_at: string;
}

declare module '../../core/db/schema.ts' {
  interface Tables {
    templates: TemplateTable;
  }
}
