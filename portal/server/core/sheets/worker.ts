import type { SheetJob } from './sheet-file.ts';
import { writeSheet } from './write.ts';

export default ({ rows, format, title }: SheetJob): Promise<Buffer> => writeSheet(rows, format, title);
