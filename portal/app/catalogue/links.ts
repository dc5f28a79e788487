import type { Path } from '../../../shared/catalogue/fault.ts';

export const PRODUCTS = '/beheer/producten';
export const GRIDS = '/beheer/prijslijsten';
export const CASES = '/beheer/controleprijzen';
export const VERSIONS = '/beheer/versies';

/** The page on which an item of the draft is edited; in a product, opened at `path`. */
export function itemLink(item: string, path: Path = []): string {
  const name = encodeURIComponent(item.slice(item.indexOf(':') + 1));
  if (item.startsWith('grid:')) return `${GRIDS}/${name}`;
  if (item.startsWith('cases:')) return `${CASES}?product=${name}`;
  if (item === 'parts') return '/beheer/onderdelen';
  if (!item.startsWith('product:')) return VERSIONS;
  return `${PRODUCTS}/${name}${path.length > 0 ? `?plek=${encodeURIComponent(JSON.stringify(path))}` : ''}`;
}
