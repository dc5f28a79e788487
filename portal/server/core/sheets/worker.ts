import { serve } from '../threads/serve.ts';
import type { SheetJob } from './sheet-file.ts';
import { writeSheet, writeWorkbook } from './write.ts';

export default serve((job: SheetJob) =>
  'sheets' in job ? writeWorkbook(job.sheets) : writeSheet(job.rows, job.format, job.title),
);
