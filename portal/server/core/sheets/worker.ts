import { serve } from '../threads/serve.ts';
import type { SheetJob } from './sheet-file.ts';
import { writeSheet } from './write.ts';

serve(({ rows, format, title }: SheetJob) => writeSheet(rows, format, title));
