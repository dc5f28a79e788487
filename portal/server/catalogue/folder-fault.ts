import type { Fault } from '../../../shared/catalogue/fault.ts';
import type { Cause, Language } from '../../../shared/text/cause.ts';
import { placeOf, SheetError, type SheetFault } from '../core/sheets/sheet.ts';

/** A fault in a catalogue folder. */
export interface FolderFault {
  severity: Fault['severity'];
  /** From the folder; empty for the folder itself. */
  file: string;
  line?: number;
  column?: number;
  /** The key in a product, or the cell in a sheet. */
  place?: Cause;
  cause: Cause;
}

/** `products/rolluik.json:12:40: error: features[3].filter: …`, which editors turn into a link. */
export function describeFault({ severity, file, line, column, place, cause }: FolderFault): string {
  const where = [file, line, column].filter(Boolean).join(':');
  return [where, severity, place?.en, cause.en].filter(Boolean).join(': ');
}

export class CatalogueError extends Error {
  override name = 'CatalogueError';

  constructor(readonly faults: FolderFault[]) {
    super(faults.map(describeFault).join('\n'));
  }
}

export function inSheet(file: string, fault: SheetFault, severity: Fault['severity'] = 'error'): FolderFault {
  const place = (language: Language): string => placeOf(fault, language);
  return { severity, file, place: { en: place('en'), nl: place('nl') }, cause: fault.cause };
}

/** The faults of a file that the sheet reader refused. Any other failure is thrown on. */
export function sheetFaults(file: string, failure: unknown): FolderFault[] {
  if (!(failure instanceof SheetError)) throw failure;
  return failure.faults.map((fault) => inSheet(file, fault));
}
