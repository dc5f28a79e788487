import { checkCatalogue, inOrder } from '../../../shared/catalogue/check-catalogue.ts';
import { type Fault, isError, pathText } from '../../../shared/catalogue/fault.ts';
import { IMAGE_ROOT, mapImages } from '../../../shared/catalogue/images.ts';
import { GRID_NAME, readProduct } from '../../../shared/catalogue/read-product.ts';
import { PRICE, WHOLE } from '../../../shared/catalogue/texts.ts';
import type { Catalogue, Grid, GridRule, Part, Product } from '../../../shared/pricing/catalogue.ts';
import { isGridRule } from '../../../shared/pricing/grid.ts';
import type { Cause } from '../../../shared/text/cause.ts';
import { dimensionsIn } from '../core/sheets/grid-labels.ts';
import { readSheets } from '../core/sheets/read.ts';
import { readGrid } from '../core/sheets/read-grid.ts';
import type { SheetFault } from '../core/sheets/sheet.ts';
import { CatalogueError, type FolderFault, inSheet, sheetFaults } from './folder-fault.ts';
import { imageName, MAX_IMAGES_BYTES, withBareImages } from './images.ts';
import { type JsonFile, parseJsonFile } from './json-file.ts';
import { MAX_PARTS_BYTES, readParts } from './parts-sheet.ts';
import { FOLDER } from './texts.ts';

/** A catalogue's files by their path from its folder, whether they came from a disk or an archive. */
export type Folder = Map<string, Uint8Array>;

export interface LoadedCatalogue {
  catalogue: Catalogue;
  warnings: FolderFault[];
}

interface Source {
  file: string;
  json: JsonFile;
  product: Product | null;
}

const PRODUCT_FILE = /^products\/[^/]+\.json$/i;
const GRID_FILE = /^grids\/[^/]+\.(csv|tsv|txt|xlsx?|ods|pdf)$/i;
const PARTS_FILE = /^parts\.(csv|xlsx?)$/i;
const IMAGE_FILE = /^images\/.+\.(png|jpe?g|webp|svg)$/i;

/** Hidden files and the lock files of an open spreadsheet are not part of it. */
export function isCatalogueFile(path: string): boolean {
  return (
    !/(^|\/)(\.|~\$)/.test(path) && [PRODUCT_FILE, GRID_FILE, PARTS_FILE, IMAGE_FILE].some((form) => form.test(path))
  );
}

/** Reads and checks a catalogue. Throws a `CatalogueError` with every fault. */
export async function readFolder(folder: Folder): Promise<LoadedCatalogue> {
  const faults: FolderFault[] = [];
  const files = (form: RegExp): [string, Uint8Array][] =>
    [...folder].filter(([file]) => form.test(file)).sort(([a], [b]) => (a < b ? -1 : 1));
  if (files(PRODUCT_FILE).length + files(PARTS_FILE).length === 0) {
    throw new CatalogueError([{ severity: 'error', file: '', cause: FOLDER.noProducts }]);
  }

  const sources = files(PRODUCT_FILE).flatMap(([file, bytes]): Source[] => {
    const json = parseJsonFile(bytes);
    faults.push(...json.faults.map((fault) => ({ severity: 'error' as const, file, ...fault })));
    return json.faults.length > 0 ? [] : [{ file, json, product: readProduct(json.value).product }];
  });
  const complete = sources.filter(({ product }) => product).length === files(PRODUCT_FILE).length;
  const { grids, fileOf, refused } = await readGrids(files(GRID_FILE), sources, complete, faults);
  const parts = await readPartsFile(files(PARTS_FILE), faults);

  const checked = checkCatalogue({ format: 1, products: sources.map(({ json }) => json.value), grids, parts });
  // A file that was refused is not also missing.
  const echoes = new Set([WHOLE.nothing.en, ...refused.map((name) => PRICE.missingGrid(name).en)]);
  for (const fault of checked.faults.filter(({ cause }) => !echoes.has(cause.en))) {
    const [area, key = '', ...path] = fault.path;
    const source = area === 'products' ? sources[Number(key)] : undefined;
    const file = fileOf.get(String(key)) ?? '';
    faults.push(
      source ? inProduct(source, { ...fault, path }) : { severity: fault.severity, file, cause: fault.cause },
    );
  }

  const { products, images } = gatherImages(await withBareImages(folder, IMAGE_FILE), sources, faults);
  if (faults.some(isError)) throw new CatalogueError(faults);
  // A rule may leave out the extension or differ in case. Stored, each grid has one name: that of its file.
  const nameOf = (used: string): string => gridName(fileOf.get(used) ?? used);
  const catalogue: Catalogue = {
    ...checked.catalogue,
    products: inOrder(products).map((product) => ({
      ...product,
      price: product.price.map((rule) => (isGridRule(rule) ? { ...rule, grid: nameOf(rule.grid) } : rule)),
    })),
    grids: Object.fromEntries(Object.entries(grids).map(([used, grid]) => [nameOf(used), grid])),
    ...(Object.keys(images).length > 0 && { images }),
  };
  return { catalogue, warnings: faults };
}

const gridName = (file: string): string => file.slice('grids/'.length).normalize();

function inProduct({ file, json }: Source, { severity, path, position, cause }: Fault): FolderFault {
  const place = (word: string): string => pathText(path) + (position ? `, ${word} ${position}` : '');
  return {
    severity,
    file,
    ...json.locate(path, position),
    place: { en: place('position'), nl: place('teken') },
    cause,
  };
}

async function readGrids(
  files: [string, Uint8Array][],
  sources: Source[],
  complete: boolean,
  faults: FolderFault[],
): Promise<{ grids: Record<string, Grid>; fileOf: Map<string, string>; refused: string[] }> {
  const uses = sources.flatMap((source) =>
    (source.product?.price ?? []).flatMap((rule, index) => (isGridRule(rule) ? { source, rule, index } : [])),
  );
  const grids = new Map<string, Grid>();
  const fileOf = new Map<string, string>();
  const refused: string[] = [];
  for (const [file, bytes] of files) {
    const own = gridName(file);
    // Windows and macOS ignore letter case, so a folder that works there must work here.
    const names = [own, own.replace(/\.\w+$/, '')].map((name) => name.toLowerCase());
    const users = uses.filter(({ rule }) => names.includes(rule.grid.toLowerCase()));
    const rule: GridRule | undefined = users[0]?.rule;
    const leaveOut = (): void =>
      void (complete && faults.push({ severity: 'warning', file, cause: FOLDER.unusedGrid }));
    const used = rule ? [...new Set(users.map((user) => user.rule.grid))] : [own];
    try {
      const headings = rule && users.every((user) => user.rule.column !== undefined);
      const reading = readGrid(await readSheets(bytes), { unit: rule?.unit, headings });
      const { labelled, statedUnit, statedVat, notes, unread } = reading;
      const grid = statedVat === null ? reading.grid : { ...reading.grid, vat_included: statedVat };
      if (!rule && !(statedUnit && GRID_NAME.test(own))) {
        leaveOut();
        continue;
      }
      for (const name of used) {
        if (grids.has(name)) faults.push({ severity: 'error', file, cause: WHOLE.twice(name) });
        grids.set(name, grid);
        fileOf.set(name, file);
      }
      faults.push(...[...notes, ...unread].map((note) => inSheet(file, note, 'warning')));
      for (const { source, rule: user, index } of labelled ? users : []) {
        if (dimensionsIn(user.rows)[0] !== 'width') continue;
        faults.push(
          inProduct(source, { severity: 'error', path: ['price', index, 'rows'], cause: FOLDER.widthInRows }),
        );
      }
    } catch (failure) {
      const found = sheetFaults(file, failure);
      if (rule) faults.push(...found);
      else leaveOut();
      refused.push(...used);
    }
  }
  return { grids: Object.fromEntries(grids), fileOf, refused };
}

async function readPartsFile([first, second]: [string, Uint8Array][], faults: FolderFault[]): Promise<Part[]> {
  if (second) faults.push({ severity: 'error', file: second[0], cause: FOLDER.twoPartLists });
  if (!first) return [];
  try {
    const unread: SheetFault[] = [];
    const parts = readParts(await readSheets(first[1], { maxBytes: MAX_PARTS_BYTES }), { unread });
    faults.push(...unread.map((note) => inSheet(first[0], note, 'warning')));
    return parts;
  } catch (failure) {
    faults.push(...sheetFaults(first[0], failure));
    return [];
  }
}

function gatherImages(
  folder: Folder,
  sources: Source[],
  faults: FolderFault[],
): { products: Product[]; images: Record<string, string> } {
  const byName = new Map([...folder].map(([file, bytes]) => [file.normalize().toLowerCase(), bytes]));
  const images: Record<string, string> = {};
  let total = 0;
  const keep = (file: string): string | Cause => {
    const bytes = byName.get(file.toLowerCase());
    const name = bytes ? imageName(file, bytes) : WHOLE.missingImage(file);
    if (!bytes || typeof name !== 'string' || name in images) return name;
    total += bytes.length;
    images[name] = Buffer.from(bytes).toString('base64');
    return total > MAX_IMAGES_BYTES ? FOLDER.imagesTooLarge(MAX_IMAGES_BYTES) : name;
  };
  const products = sources.flatMap((source) =>
    source.product
      ? mapImages(source.product, (address, path) => {
          if (/^https:/i.test(address)) return address;
          const name = keep(address.replace(IMAGE_ROOT, 'images/'));
          if (typeof name === 'string') return IMAGE_ROOT + name;
          faults.push(inProduct(source, { severity: 'error', path, cause: name }));
          return address;
        })
      : [],
  );
  return { products, images };
}
