import { failureOf, runCase } from '../../../../shared/catalogue/cases/run.ts';
import { CASE } from '../../../../shared/catalogue/cases/texts.ts';
import { compileProduct } from '../../../../shared/catalogue/compile-product.ts';
import type { Fault } from '../../../../shared/catalogue/fault.ts';
import type { Case, Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { type FolderFault, inSheet, sheetFaults } from '../folder-fault.ts';
import type { Files } from '../folder-sources.ts';
import { readCases } from './case-sheet.ts';

/** Reads a folder's cases, and runs them on its checked catalogue. One that does not hold is a fault of that severity. */
export async function proveFolder(
  [first, second]: Files,
  catalogue: Catalogue,
  severity: Fault['severity'],
  faults: FolderFault[],
): Promise<Case[]> {
  if (second) faults.push({ severity: 'error', file: second[0], cause: CASE.twoFiles });
  if (!first) return [];
  const [file, bytes] = first;
  try {
    const { cases, places, unread } = readCases(await readSheets(bytes), catalogue);
    faults.push(...unread.map((note) => inSheet(file, note, 'warning')));
    const named = catalogue.products.filter(({ slug }) => cases.some(({ product }) => product === slug));
    const compiled = new Map(named.map((product) => [product.slug, compileProduct(product, catalogue)]));
    for (const [at, one] of cases.entries()) {
      const product = compiled.get(one.product);
      const cause = product && failureOf(one, runCase(product, one.answers));
      if (cause) faults.push(inSheet(file, { ...places[at], cause }, severity));
    }
    return cases.toSorted((a, b) => Number(a.product > b.product) - Number(a.product < b.product));
  } catch (failure) {
    faults.push(...sheetFaults(file, failure));
    return [];
  }
}
