import { IMAGE_ROOT, mapImages } from '../../../shared/catalogue/images.ts';
import { formatDecimal } from '../../../shared/pricing/amount-input.ts';
import type { Catalogue, Grid, GridRule } from '../../../shared/pricing/catalogue.ts';
import { gridRules, hasSizes, MILLIMETRES } from '../../../shared/pricing/grid.ts';
import type { Services } from '../core/services.ts';
import { dimensionsIn } from '../core/sheets/grid-labels.ts';
import { type OutputCell, writeSheet } from '../core/sheets/write.ts';
import { caseRows } from './cases/case-sheet.ts';
import { imageNames, readImage } from './images.ts';
import { listRows } from './list-sheet.ts';
import { partRows } from './parts-sheet.ts';
import type { Folder } from './read-folder.ts';

export function rulesUsing({ products }: Catalogue, name: string): GridRule[] {
  return products.flatMap(gridRules).filter(({ grid }) => grid === name);
}

/** The rows that `readGrid` reads back as the same grid, in the unit of the rules that use it. */
export function gridRows(grid: Grid, rules: GridRule[]): OutputCell[][] {
  const unit = rules[0]?.unit ?? 'mm';
  const size = (mm: number): number => mm / MILLIMETRES[unit];
  // Naming the axes would make the reader turn a grid that has its widths down the side.
  const turned = rules.some(({ rows }) => dimensionsIn(rows)[0] === 'width');
  const corner = hasSizes(grid.columns) && !turned ? 'Hoogte \\ Breedte' : 'Maat';
  const requests = new Set(grid.requests?.map(String));
  const vat = grid.vat_included === undefined ? [] : [[], [`Prijzen ${grid.vat_included ? 'incl.' : 'excl.'} BTW`]];
  return [
    [`${corner} (${unit})`, ...(hasSizes(grid.columns) ? grid.columns.map(size) : grid.columns)],
    ...grid.rows.map((mm, row) => [
      size(mm),
      ...(grid.cents[row] ?? []).map((cents, at) =>
        cents !== null ? { cents } : requests.has(`${mm},${grid.columns[at]}`) ? 'op aanvraag' : 'x',
      ),
    ]),
    ...vat,
  ];
}

/** A catalogue as the files that `readFolder` reads back as the same. */
export async function writeFolder(services: Services, catalogue: Catalogue): Promise<Folder> {
  return new Map([...(await dataFiles(catalogue)), ...(await pictureFiles(services, catalogue))]);
}

export async function dataFiles(catalogue: Catalogue): Promise<Folder> {
  const folder: Folder = new Map();
  const local = (address: string): string => String(address).replace(IMAGE_ROOT, 'images/');
  const json = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
  for (const product of catalogue.products)
    folder.set(`products/${product.slug}.json`, json(mapImages(product, local)));
  if (catalogue.charges) folder.set('charges.json', json(catalogue.charges));
  for (const [name, list] of Object.entries(catalogue.lists ?? {})) {
    folder.set(`lists/${name}.csv`, await writeSheet(listRows(mapImages(list, local)), 'csv'));
  }
  for (const [name, { headings, cells }] of Object.entries(catalogue.tables ?? {})) {
    folder.set(`tables/${name}.csv`, await writeSheet([headings, ...cells], 'csv'));
  }
  for (const [name, grid] of Object.entries(catalogue.grids)) {
    const rows = gridRows(grid, rulesUsing(catalogue, name));
    folder.set(`grids/${name}`, await writeSheet(rows, /\.xlsx$/i.test(name) ? 'xlsx' : 'csv'));
  }
  if (catalogue.parts.length > 0) {
    folder.set('parts.csv', await writeSheet(partRows(catalogue.parts, formatDecimal), 'csv'));
  }
  const cases = caseRows(catalogue);
  if (cases.length > 1) folder.set('cases.csv', await writeSheet(cases, 'csv'));
  return folder;
}

export async function pictureFiles(services: Services, catalogue: Catalogue): Promise<Folder> {
  const folder: Folder = new Map();
  for (const name of imageNames(catalogue)) {
    const bytes = await readImage(services, name);
    if (bytes) folder.set(`images/${name}`, bytes);
  }
  return folder;
}
