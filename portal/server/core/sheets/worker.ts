import type { SheetJob } from './sheet-file.ts';
import { writeSheet, writeWorkbook } from './write.ts';

export default (job: SheetJob): Promise<Buffer> =>
  'sheets' in job ? writeWorkbook(job.sheets) : writeSheet(job.rows, job.format, job.title);
