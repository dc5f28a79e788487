import { GRID_NAME } from '../../../shared/catalogue/read-product.ts';
import { WHOLE } from '../../../shared/catalogue/texts.ts';
import type { Grid, GridRule, Product } from '../../../shared/pricing/catalogue.ts';
import { isGridRule } from '../../../shared/pricing/grid.ts';
import { dimensionsIn } from '../core/sheets/grid-labels.ts';
import { readSheets } from '../core/sheets/read.ts';
import { type FolderFault, inSheet, sheetFaults } from './folder-fault.ts';
import { type Files, type Origin, type Origins, sheetOrigin } from './folder-sources.ts';
import { traceGrid } from './grid-cells.ts';
import { FOLDER } from './texts.ts';

export interface FolderGrids {
  /** By each name that a rule uses. */
  grids: Record<string, Grid>;
  /** A rule may leave out the extension or differ in case. Stored, each grid has one name: that of its file. */
  storedName(used: string): string;
  refused: string[];
}

/** `complete` says that every product could be read, so that a grid that none of them names is unused. */
export async function readGrids(
  files: Files,
  products: { product: Product | null; origin: Origin }[],
  complete: boolean,
  origins: Origins,
  faults: FolderFault[],
): Promise<FolderGrids> {
  const uses = products.flatMap(({ product, origin }) =>
    (product?.price ?? []).flatMap((rule, index) => (isGridRule(rule) ? { origin, rule, index } : [])),
  );
  const grids = new Map<string, Grid>();
  const stored = new Map<string, string>();
  const refused: string[] = [];
  for (const [file, bytes] of files) {
    const own = file.slice('grids/'.length).normalize();
    // Windows and macOS ignore letter case, so a folder that works there must work here.
    const names = [own, own.replace(/\.\w+$/, '')].map((name) => name.toLowerCase());
    const users = uses.filter(({ rule }) => names.includes(rule.grid.toLowerCase()));
    const rule: GridRule | undefined = users[0]?.rule;
    const leaveOut = (): void =>
      void (complete && faults.push({ severity: 'warning', file, cause: FOLDER.unusedGrid }));
    const used = rule ? [...new Set(users.map((user) => user.rule.grid))] : [own];
    try {
      const headings = rule && users.every((user) => user.rule.column !== undefined);
      const reading = traceGrid(await readSheets(bytes), { unit: rule?.unit, headings });
      const { labelled, statedUnit, statedVat, notes, unread, cellAt } = reading;
      const grid = statedVat === null ? reading.grid : { ...reading.grid, vat_included: statedVat };
      if (!rule && !(statedUnit && GRID_NAME.test(own))) {
        leaveOut();
        continue;
      }
      for (const name of used) {
        if (grids.has(name)) faults.push({ severity: 'error', file, cause: WHOLE.twice(name) });
        grids.set(name, grid);
        stored.set(name, own);
      }
      const origin = sheetOrigin(file, ([row, column]) => cellAt(Number(row), Number(column)));
      for (const name of [own, ...used]) origins.set(`grids/${name}`, origin);
      faults.push(...[...notes, ...unread].map((note) => inSheet(file, note, 'warning')));
      for (const user of labelled ? users : []) {
        if (dimensionsIn(user.rule.rows)[0] !== 'width') continue;
        faults.push(
          user.origin.place({ severity: 'error', path: ['price', user.index, 'rows'], cause: FOLDER.widthInRows }),
        );
      }
    } catch (failure) {
      const found = sheetFaults(file, failure);
      if (rule) faults.push(...found);
      else leaveOut();
      refused.push(...used);
    }
  }
  return { grids: Object.fromEntries(grids), storedName: (used) => stored.get(used) ?? used, refused };
}
