import type { previewGrid } from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { describeSheetFault, SheetError } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { traceGrid } from '../grid-cells.ts';

/** A file that holds one grid. */
export async function readOneGrid(
  file: Uint8Array,
  options: Omit<InputOf<typeof previewGrid>, 'file'>,
): Promise<OutputOf<typeof previewGrid>> {
  const sheets = await readSheets(file);
  const read = (unit?: SizeUnit): OutputOf<typeof previewGrid> => {
    const { grid, labelled, statedUnit, statedVat, notes, unread } = traceGrid(sheets, { ...options, unit });
    return {
      grid,
      labelled,
      unit: unit ?? statedUnit ?? 'mm',
      stated_unit: statedUnit,
      stated_vat: statedVat,
      notes: notes.map((note) => describeSheetFault(note, 'nl')),
      unread: unreadInDutch(unread),
    };
  };
  try {
    return read(options.unit);
  } catch (error) {
    // Before the unit is known, 112,5 is no fault.
    const unitMatters =
      error instanceof SheetError && error.faults.some(({ cause }) => cause.en.endsWith('check the unit'));
    if (options.unit || !unitMatters) throw error;
    return read('cm');
  }
}
