import type { ImportRefusal } from '../../../../shared/api/sheets.ts';
import { HttpError } from '../http/errors.ts';
import { placeOf, SheetError } from './sheet.ts';

export function refuseImport(refusal: ImportRefusal): HttpError {
  const told = refusal.faults.map(({ place, message }) => (place ? `${place}: ${message}` : message));
  return new HttpError(422, told[0] ?? '', { errors: { file: told }, ...refusal });
}

/** Runs an import. A file that cannot be read answers 422 with each fault's sheet, row, column and cause. */
export async function readingSheet<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    const { ask, sheets } = error.faults.find((fault) => fault.ask) ?? {};
    const faults = error.faults.map((fault) => ({ place: placeOf(fault, 'nl'), message: fault.cause.nl }));
    throw refuseImport({ faults, count: error.count, ask, sheets });
  }
}
