import { checkCatalogue, inOrder } from '../../../shared/catalogue/check-catalogue.ts';
import { error, isError } from '../../../shared/catalogue/fault.ts';
import { IMAGE_ROOT, mapImages } from '../../../shared/catalogue/images.ts';
import { readCharges, readProduct } from '../../../shared/catalogue/read-product.ts';
import { PRICE, WHOLE } from '../../../shared/catalogue/texts.ts';
import {
  CATALOGUE_FORMAT,
  type Catalogue,
  type OptionList,
  type Part,
  type Product,
} from '../../../shared/pricing/catalogue.ts';
import { isGridRule } from '../../../shared/pricing/grid.ts';
import type { Locate } from '../../../shared/pricing/sources.ts';
import type { Cause } from '../../../shared/text/cause.ts';
import { readSheets } from '../core/sheets/read.ts';
import type { SheetFault } from '../core/sheets/sheet.ts';
import { proveFolder } from './cases/folder-cases.ts';
import { CatalogueError, type FolderFault, inSheet, sheetFaults } from './folder-fault.ts';
import { readGrids } from './folder-grids.ts';
import { readListsAndTables } from './folder-sheets.ts';
import { type Files, jsonOrigin, type Origin, type Origins, originOf, sheetOrigin } from './folder-sources.ts';
import { imageName, MAX_IMAGES_BYTES, withBareImages } from './images.ts';
import { parseJsonFile } from './json-file.ts';
import { MAX_PARTS_BYTES, readParts } from './parts-sheet.ts';
import { FOLDER } from './texts.ts';

/** A catalogue's files by their path from its folder, whether they came from a disk or an archive. */
export type Folder = Map<string, Uint8Array>;

export interface LoadedCatalogue {
  catalogue: Catalogue;
  warnings: FolderFault[];
  /** Where in the folder something of the catalogue was written. */
  locate: Locate;
}

export interface FolderOptions {
  /** What a case that does not hold is: an error unless given. With `unread`, the catalogue has no cases. */
  cases?: 'error' | 'warning' | 'unread';
  /** It has been through `withBarePictures`, which takes its turns on the main thread. */
  bare?: boolean;
}

/** The folders inside a catalogue's, as a pattern. */
export const SUBFOLDERS = 'products|grids|lists|tables|images';

const SHEET = '[^/]+\\.(csv|tsv|txt|xlsx?|ods|pdf)$';
const FORMS = {
  product: /^products\/[^/]+\.json$/i,
  grid: new RegExp(`^grids/${SHEET}`, 'i'),
  list: new RegExp(`^lists/${SHEET}`, 'i'),
  table: new RegExp(`^tables/${SHEET}`, 'i'),
  parts: /^parts\.(csv|xlsx?)$/i,
  charges: /^charges\.json$/i,
  cases: /^cases\.(csv|xlsx?)$/i,
  image: /^images\/.+\.(png|jpe?g|webp|svg)$/i,
};

/** Hidden files and the lock files of an open spreadsheet are not part of it. */
export function isCatalogueFile(path: string): boolean {
  return !/(^|\/)(\.|~\$)/.test(path) && Object.values(FORMS).some((form) => form.test(path));
}

export const withBarePictures = (folder: Folder): Promise<Folder> => withBareImages(folder, FORMS.image);

/** Reads and checks a catalogue. Throws a `CatalogueError` with every fault. */
export async function readFolder(
  folder: Folder,
  { cases: proof = 'error', bare }: FolderOptions = {},
): Promise<LoadedCatalogue> {
  const faults: FolderFault[] = [];
  const origins: Origins = new Map();
  const files = (form: RegExp): Files =>
    [...folder].filter(([file]) => form.test(file)).sort(([a], [b]) => (a < b ? -1 : 1));
  if (files(FORMS.product).length + files(FORMS.parts).length === 0) {
    throw new CatalogueError([{ severity: 'error', file: '', cause: FOLDER.noProducts }]);
  }
  const jsonFiles = (form: RegExp): { value: unknown; origin: Origin }[] =>
    files(form).flatMap(([file, bytes]) => {
      const json = parseJsonFile(bytes);
      faults.push(...json.faults.map((fault) => ({ file, ...fault })));
      return json.faults.some(isError) ? [] : { value: json.value, origin: jsonOrigin(file, json) };
    });

  const sources = jsonFiles(FORMS.product).map((source) => ({ ...source, product: readProduct(source.value).product }));
  const products = sources.flatMap(({ product }) => product ?? []);
  const [charges] = jsonFiles(FORMS.charges);
  for (const [index, { origin }] of sources.entries()) origins.set(`products/${index}`, origin);
  if (charges) origins.set('charges', charges.origin);

  const complete = products.length === files(FORMS.product).length;
  const { grids, storedName, refused } = await readGrids(files(FORMS.grid), sources, complete, origins, faults);
  const parts = await readPartsFile(files(FORMS.parts), origins, faults);
  const charged = readCharges(charges?.value ?? [])[0] ?? [];
  const { lists, tables, ...sheets } = await readListsAndTables(
    files(FORMS.list),
    files(FORMS.table),
    products,
    charged,
    origins,
    faults,
  );
  if (sheets.refused) throw new CatalogueError(faults);

  const checked = checkCatalogue({
    format: CATALOGUE_FORMAT,
    products: sources.map(({ value }) => value),
    grids,
    parts: parts ?? [],
    ...(Object.keys(lists).length > 0 && { lists }),
    ...(Object.keys(tables).length > 0 && { tables }),
    charges: charges?.value,
  });
  // A file that was refused is not also missing.
  const echoes = new Set([WHOLE.nothing.en, ...refused.map((name) => PRICE.missingGrid(name).en)]);
  for (const fault of checked.faults) {
    const { severity, cause } = fault;
    if (echoes.has(cause.en) || (!parts && fault.path.at(-1) === 'part')) continue;
    const [origin, path] = originOf(origins, fault.path);
    faults.push(origin?.place({ ...fault, path }) ?? { severity, file: '', cause });
  }

  const { keep, images } = imageKeeper(bare ? folder : await withBarePictures(folder), faults);
  const pictured = sources.flatMap(({ product, origin }) => (product ? keep(product, origin) : []));
  const ownLists = Object.entries(lists).map(([name, list]) => [
    name,
    keep(list, origins.get(`lists/${name}`) as Origin),
  ]);
  if (faults.some(isError)) throw new CatalogueError(faults);
  const catalogue: Catalogue = {
    ...checked.catalogue,
    products: inOrder(pictured).map((product) => ({
      ...product,
      price: product.price.map((rule) => (isGridRule(rule) ? { ...rule, grid: storedName(rule.grid) } : rule)),
    })),
    grids: Object.fromEntries(Object.entries(grids).map(([used, grid]) => [storedName(used), grid])),
    ...(ownLists.length > 0 && { lists: Object.fromEntries(ownLists) }),
    ...(Object.keys(images).length > 0 && { images }),
  };
  const cases = proof === 'unread' ? [] : await proveFolder(files(FORMS.cases), catalogue, proof, faults);
  if (faults.some(isError)) throw new CatalogueError(faults);
  const locate: Locate = ([area = '', key = '', ...rest]) => {
    const index = area === 'products' ? products.findIndex(({ slug }) => slug === key) : key;
    const [origin, path] = originOf(origins, [area, index, ...rest]);
    return origin?.address(path);
  };
  return { catalogue: cases.length > 0 ? { ...catalogue, cases } : catalogue, warnings: faults, locate };
}

/** Null when the file is refused. */
async function readPartsFile([first, second]: Files, origins: Origins, faults: FolderFault[]): Promise<Part[] | null> {
  if (second) faults.push({ severity: 'error', file: second[0], cause: FOLDER.twoPartLists });
  if (!first) return [];
  const [file, bytes] = first;
  try {
    const unread: SheetFault[] = [];
    const places: Omit<SheetFault, 'cause'>[] = [];
    const parts = readParts(await readSheets(bytes, { maxBytes: MAX_PARTS_BYTES }), { unread, places });
    faults.push(...unread.map((note) => inSheet(file, note, 'warning')));
    origins.set(
      'parts',
      sheetOrigin(file, ([index]) => places[Number(index)]),
    );
    return parts;
  } catch (failure) {
    faults.push(...sheetFaults(file, failure));
    return null;
  }
}

/** `keep` gives a product or a list whose pictures have their stored addresses, and adds those to `images`. */
function imageKeeper(
  folder: Folder,
  faults: FolderFault[],
): { keep<T extends Product | OptionList>(item: T, origin: Origin): T; images: Record<string, string> } {
  const byName = new Map([...folder].map(([file, bytes]) => [file.normalize().toLowerCase(), bytes]));
  const images: Record<string, string> = {};
  let total = 0;
  const store = (file: string): string | Cause => {
    const bytes = byName.get(file.toLowerCase());
    const name = bytes ? imageName(file, bytes) : WHOLE.missingImage(file);
    if (!bytes || typeof name !== 'string' || name in images) return name;
    total += bytes.length;
    images[name] = Buffer.from(bytes).toString('base64');
    return total > MAX_IMAGES_BYTES ? FOLDER.imagesTooLarge(MAX_IMAGES_BYTES) : name;
  };
  return {
    images,
    keep: (item, origin) =>
      mapImages(item, (address, path) => {
        if (/^https:/i.test(address)) return address;
        const name = store(address.replace(IMAGE_ROOT, 'images/'));
        if (typeof name === 'string') return IMAGE_ROOT + name;
        faults.push(origin.place(error(path, name)));
        return address;
      }),
  };
}
