import {
  CHARGES_ITEM,
  type DraftFinding,
  gridItem,
  listItem,
  PARTS_ITEM,
  productItem,
  tableItem,
} from '../../../../shared/api/catalogue/admin.ts';
import { type Fault, isError } from '../../../../shared/catalogue/fault.ts';
import { placeInProduct } from '../../../../shared/catalogue/place.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { texts } from '../admin/texts.ts';
import { titleOf } from '../items.ts';

const MAX_FINDINGS = 200;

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
    return {
      ...finding,
      item: CHARGES_ITEM,
      path: key === '' ? [] : [key, ...path],
      place: place.filter(Boolean).join(' › '),
    };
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

/** Errors first, in the words of the back office. */
export function findingsOf(catalogue: Catalogue, faults: Fault[]): DraftFinding[] {
  return faults
    .toSorted((a, b) => Number(isError(b)) - Number(isError(a)))
    .slice(0, MAX_FINDINGS)
    .map((fault) => locate(catalogue, fault));
}
