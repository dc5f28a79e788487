import { createMaker } from '../threads/maker.ts';
import type { PdfDefinition } from './definition.ts';

/** Every PDF is made here, off the main thread. It reads no file and no URL that the content names. */
export const renderPdf = createMaker<PdfDefinition>('pdf');
