import { readingSheet } from '../../core/sheets/refusal.ts';
import { serve } from '../../core/threads/serve.ts';
import type { ImportJob } from './job.ts';
import { planImport } from './plan-import.ts';

export default serve((job: ImportJob) => readingSheet(() => planImport(job)));
