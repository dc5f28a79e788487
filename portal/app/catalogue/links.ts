import type { Path } from '../../../shared/catalogue/fault.ts';

export const PRODUCTS = '/beheer/producten';
export const GRIDS = '/beheer/prijslijsten';
export const CASES = '/beheer/controleprijzen';
export const CHARGES = '/beheer/toeslagen';
export const VERSIONS = '/beheer/versies';

const PAGES: Record<string, string | undefined> = {
  product: PRODUCTS,
  grid: GRIDS,
  list: `${GRIDS}/lijst`,
  table: `${GRIDS}/tabel`,
};

/** The slug or name in an item's key. */
export const nameIn = (item: string): string => item.slice(item.indexOf(':') + 1);

/** The page on which an item of the draft is edited, opened at `path`. */
export function itemLink(item: string, path: Path = []): string {
  const place = path.length > 0 ? `?plek=${encodeURIComponent(JSON.stringify(path))}` : '';
  if (item === 'parts') return '/beheer/onderdelen';
  if (item.startsWith('cases:')) return `${CASES}?product=${encodeURIComponent(nameIn(item))}`;
  if (item === 'charges') return CHARGES + place;
  const page = PAGES[item.slice(0, item.indexOf(':'))];
  return page ? `${page}/${encodeURIComponent(nameIn(item))}${place}` : VERSIONS;
}
