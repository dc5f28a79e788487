import {
  CHARGES_ITEM,
  type DraftFinding,
  gridItem,
  listItem,
  PARTS_ITEM,
  productItem,
  tableItem,
} from '../../../../shared/api/catalogue/admin.ts';
import { error, type Fault, isError } from '../../../../shared/catalogue/fault.ts';
import { IMAGE_ROOT, imagesOf } from '../../../../shared/catalogue/images.ts';
import { placeInProduct } from '../../../../shared/catalogue/place.ts';
import { WHOLE } from '../../../../shared/catalogue/texts.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import type { Services } from '../../core/services.ts';
import { faultsOf } from '../checks.ts';
import { imageNames, MAX_IMAGES_BYTES } from '../images.ts';
import { titleOf } from '../items.ts';
import { FOLDER } from '../texts.ts';
import { texts } from './texts.ts';

const MAX_FINDINGS = 200;

async function imageFaults({ db }: Services, catalogue: Catalogue): Promise<Fault[]> {
  const { products, lists = {} } = catalogue;
  const stored = await db.selectFrom('catalogue_images').select(['name', 'size']).execute();
  const used = imageNames(catalogue);
  const addresses = new Set(stored.map(({ name }) => IMAGE_ROOT + name));
  const bytes = stored.reduce((sum, { name, size }) => sum + (used.has(name) ? size : 0), 0);
  const pictured = [
    ...products.map((item, index) => ({ item, at: ['products', index] })),
    ...Object.entries(lists).map(([name, item]) => ({ item, at: ['lists', name] })),
  ];
  const missing = pictured.flatMap(({ item, at }) =>
    imagesOf(item)
      .filter(({ address }) => !/^https:/i.test(address) && !addresses.has(address))
      .map(({ address, path }) => error([...at, ...path], WHOLE.missingImage(address))),
  );
  return bytes > MAX_IMAGES_BYTES ? [...missing, error([], FOLDER.imagesTooLarge(MAX_IMAGES_BYTES))] : missing;
}

function locate(catalogue: Catalogue, { severity, path: [area, key = '', ...path], cause }: Fault): DraftFinding {
  const finding = { severity, path, message: cause.nl };
  const product = area === 'products' ? catalogue.products[Number(key)] : undefined;
  if (product) {
    const item = productItem(product.slug);
    return { ...finding, item, place: [titleOf(item, product), ...placeInProduct(product, path)].join(' › ') };
  }
  if (area === 'parts') return { ...finding, item: PARTS_ITEM, place: catalogue.parts[Number(key)]?.code ?? '' };
  if (area === 'charges') {
    const place = [titleOf(CHARGES_ITEM, undefined), catalogue.charges?.[Number(key)]?.label];
    return { ...finding, item: CHARGES_ITEM, place: place.filter(Boolean).join(' › ') };
  }
  if (area === 'lists' || area === 'tables') {
    const item = (area === 'lists' ? listItem : tableItem)(String(key));
    const [row = 0, column = 0] = path.map(Number);
    const table = catalogue.tables?.[key];
    const cell =
      area === 'lists' ? [catalogue.lists?.[key]?.options[row]?.code] : [texts.row(row + 1), table?.headings[column]];
    return { ...finding, item, place: [titleOf(item, undefined), ...cell].filter(Boolean).join(' › ') };
  }
  const item = area === 'grids' ? gridItem(String(key)) : null;
  return { ...finding, item, place: item ? titleOf(item, undefined) : '' };
}

/** What `lamel check` would say of a catalogue, errors first, in the words of the back office. */
export async function review(services: Services, catalogue: Catalogue): Promise<DraftFinding[]> {
  const faults = [...(await faultsOf(catalogue)), ...(await imageFaults(services, catalogue))];
  return faults
    .sort((a, b) => Number(isError(b)) - Number(isError(a)))
    .slice(0, MAX_FINDINGS)
    .map((fault) => locate(catalogue, fault));
}
