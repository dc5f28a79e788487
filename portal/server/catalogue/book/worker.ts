import { zipSync } from 'fflate';
import { isError } from '../../../../shared/catalogue/fault.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { readingSheet, refuseImport } from '../../core/sheets/refusal.ts';
import { serve } from '../../core/threads/serve.ts';
import { readPartsFile } from '../admin/merge-parts.ts';
import { texts } from '../admin/texts.ts';
import { type CaseReading, readCases } from '../cases/case-sheet.ts';
import { CatalogueError, type FolderFault } from '../folder-fault.ts';
import { type Folder, readFolder } from '../read-folder.ts';
import { dataFiles } from '../write-folder.ts';
import { ownSheets } from './own-sheets.ts';
import { previewBook } from './preview-book.ts';
import { readOneGrid } from './preview-grid.ts';

const MAX_LISTED = 200;

function inDutch({ file, line, place, cause }: FolderFault): { place: string; message: string } {
  return { place: [file, line && texts.line(line), place?.nl].filter(Boolean).join(', '), message: cause.nl };
}

async function folder(files: Folder): Promise<{ catalogue: Catalogue; warnings: string[] }> {
  // A case that differs is the review's to stop, where it can also be renewed.
  const { catalogue, warnings } = await readFolder(files, { cases: 'warning', bare: true }).catch((error) => {
    if (!(error instanceof CatalogueError)) throw error;
    const errors = error.faults.filter(isError);
    throw refuseImport({ faults: errors.slice(0, MAX_LISTED).map(inDutch), count: errors.length });
  });
  const told = warnings.slice(0, MAX_LISTED).map(inDutch);
  return { catalogue, warnings: told.map(({ place, message }) => `${place}: ${message}`) };
}

/** All that reads or writes the catalogue's files in the back office. A large one takes seconds. */
const JOBS = {
  book: previewBook,
  grid: readOneGrid,
  parts: readPartsFile,
  folder,
  workbook: ownSheets,
  casesFile: async (
    file: Uint8Array,
    catalogue: Catalogue,
    options: Parameters<typeof readCases>[2],
  ): Promise<CaseReading> => readCases(await readSheets(file), catalogue, options),
  zip: async (catalogue: Catalogue, pictures: Folder): Promise<Uint8Array> =>
    zipSync(Object.fromEntries([...(await dataFiles(catalogue)), ...pictures]), { level: 3 }),
};

export type Jobs = typeof JOBS;

export interface Job {
  title: keyof Jobs;
  input: unknown[];
}

export default serve(({ title, input }: Job) =>
  readingSheet(async () => (JOBS[title] as (...input: unknown[]) => unknown)(...input)),
);
