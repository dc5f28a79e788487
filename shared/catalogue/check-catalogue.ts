import { distinct } from '../engine/inspect.ts';
import type { Catalogue, Grid, Part, Product } from '../pricing/catalogue.ts';
import { hasSizes, isGridRule, suspectCells } from '../pricing/grid.ts';
import { checkCharges } from './check-charges.ts';
import { checkProduct } from './check-product.ts';
import { checkSheets } from './check-sheets.ts';
import { error, type Fault, isError, type Path, warning, within } from './fault.ts';
import { readCharges } from './read-product.ts';
import { PRICE, WHOLE } from './texts.ts';

/** A catalogue whose products and charges are as someone wrote them. */
export type UncheckedCatalogue = Omit<Catalogue, 'products' | 'charges'> & { products: unknown[]; charges?: unknown };

/** Whether a fault that a product or a charge met stands in one of the catalogue's sheets. */
export const isInSheet = ({ path }: Fault): boolean => path[0] === 'lists' || path[0] === 'tables';

const from = (prefix: Path, faults: Fault[]): Fault[] =>
  faults.flatMap((fault) => (isInSheet(fault) ? fault : within(prefix, [fault])));

/**
 * The checks of `lamel check` and of publishing. Paths start at the catalogue: `['products', 0, 'features', …]`.
 * The catalogue that comes back may be stored only when no fault is an error.
 */
export function checkCatalogue(
  { charges: written, ...unchecked }: UncheckedCatalogue,
  check = checkProduct,
): { catalogue: Catalogue; faults: Fault[] } {
  const { grids, parts } = unchecked;
  const checks = unchecked.products.map((json) => check(json, unchecked));
  const products = checks.map(({ product }) => product);
  const [charges, chargeFaults] = readCharges(written ?? []);
  const catalogue: Catalogue = {
    ...unchecked,
    products: products.filter((product) => product !== null),
    ...(charges?.length && { charges }),
  };
  // A charge's expressions are tried only on products that are sound themselves.
  const sound = checks.flatMap(({ product, faults }) => (product && !faults.some(isError) ? product : []));
  const slugs = unchecked.products.map((json) => `${(json as Partial<Product> | null)?.slug}`);
  const faults = distinct([
    ...(products.length + parts.length === 0 ? [error([], WHOLE.nothing)] : []),
    ...checks.flatMap((check, index) => from(['products', index], check.faults)),
    ...repeats(
      products.map((product) => product?.slug),
      (index) => ['products', index, 'slug'],
    ),
    ...repeats(
      products.map((product) => product?.isp_code),
      (index) => ['products', index, 'isp_code'],
    ),
    ...checkUnits(products),
    ...from(['charges'], [...chargeFaults, ...checkCharges({ ...catalogue, products: sound }, slugs)]),
    ...Object.entries(grids).flatMap(([name, grid]) => within(['grids', name], checkGrid(grid))),
    ...checkParts(parts),
  ]);
  return { catalogue, faults: faults.some(isError) ? faults : [...faults, ...checkSheets(catalogue)] };
}

export function inOrder(products: Product[]): Product[] {
  const place = ({ position }: Product): number => position ?? Number.MAX_SAFE_INTEGER;
  return products.toSorted((a, b) => place(a) - place(b) || (a.slug < b.slug ? -1 : 1));
}

function repeats(values: (string | undefined)[], pathOf: (index: number) => Path): Fault[] {
  const seen = new Set<string>();
  return values.flatMap((value, index) => {
    if (value === undefined) return [];
    const repeated = seen.has(value.toLowerCase());
    seen.add(value.toLowerCase());
    return repeated ? error(pathOf(index), WHOLE.twice(value)) : [];
  });
}

/** A grid's file is written in one unit, so its rules must agree. */
function checkUnits(products: (Product | null)[]): Fault[] {
  const units = new Map<string, string>();
  return products.flatMap((product, index) =>
    (product?.price ?? []).flatMap((rule, at) => {
      if (!isGridRule(rule)) return [];
      if (!units.has(rule.grid)) units.set(rule.grid, rule.unit);
      const agrees = units.get(rule.grid) === rule.unit;
      return agrees ? [] : error(['products', index, 'price', at, 'unit'], PRICE.otherUnit(rule.grid));
    }),
  );
}

export function checkGrid(grid: Grid): Fault[] {
  const { rows, columns, cents } = grid;
  const ascends = (sizes: number[]): boolean => sizes.every((size, index) => size > (sizes[index - 1] ?? 0));
  const whole =
    ascends(rows) &&
    (!hasSizes(columns) || ascends(columns)) &&
    cents.length === rows.length &&
    cents.every((row) => row.length === columns.length);
  if (!whole) return [error([], WHOLE.brokenGrid)];
  const [first, ...others] = suspectCells(grid);
  if (!first) return [];
  const column = `${columns[first.column]}${hasSizes(columns) ? ' mm' : ''}`;
  return [warning([], WHOLE.suspect(rows[first.row] ?? 0, column, others.length))];
}

function checkParts(parts: Part[]): Fault[] {
  return [
    ...repeats(
      parts.map(({ code }) => code),
      (index) => ['parts', index, 'code'],
    ),
    ...parts.flatMap(({ price, on_request }, index) =>
      Number(price) > 0 || on_request ? [] : error(['parts', index, 'price'], WHOLE.partPrice),
    ),
  ];
}
