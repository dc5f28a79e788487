import { array, boolean, is, number, object, optional, size, string, tuple, union } from 'superstruct';
import {
  ABSENT,
  type GridDetails,
  gridItem,
  type previewGrid,
  type SavedGrid,
} from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import { requiredText, whole } from '../../../../shared/api/fields.ts';
import { checkGrid } from '../../../../shared/catalogue/check-catalogue.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import { GRID_NAME } from '../../../../shared/catalogue/read-product.ts';
import { SHAPE } from '../../../../shared/catalogue/texts.ts';
import type { Grid } from '../../../../shared/pricing/catalogue.ts';
import { findGrid, gridTitle, MAX_GRID_SIZES, MAX_SIZE_MM } from '../../../../shared/pricing/grid.ts';
import { found, invalid, notFound } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { GRID } from '../../core/sheets/texts.ts';
import { bytesOf, readApart } from '../book/thread.ts';
import { usesOf } from '../grid-uses.ts';
import { revisionOf } from '../items.ts';
import { type Draft, saveItem, withDraft } from './draft.ts';
import { texts } from './texts.ts';

const MAX_CENTS = 100_000_000;
const Sizes = size(array(whole(1, MAX_SIZE_MM)), 1, MAX_GRID_SIZES);
const Axes = object({
  rows: Sizes,
  columns: union([Sizes, size(array(requiredText(200)), 1, MAX_GRID_SIZES)]),
  cents: array(),
  vat_included: optional(boolean()),
  requests: optional(size(array(tuple([number(), union([number(), string()])])), 0, MAX_GRID_SIZES ** 2)),
});

/** The cells are tested by hand: there can be 250,000 of them. */
function isGridShape(value: unknown): value is Grid {
  const isCell = (cell: unknown): boolean =>
    cell === null || (Number.isInteger(cell) && Math.abs(cell as number) <= MAX_CENTS);
  return is(value, Axes) && value.cents.every((row) => Array.isArray(row) && row.every(isCell));
}

export function gridDetails({ catalogue, live }: Draft, name: string): GridDetails {
  const grid = found(findGrid(catalogue.grids, name));
  const before = live.get(gridItem(name)) as Grid | undefined;
  return { grid, revision: revisionOf(grid), live: before ?? null, uses: usesOf(catalogue, name) };
}

function faultOf(grid: unknown): string | null {
  if (!isGridShape(grid) || checkGrid(grid).some(isError)) return texts.notAGrid;
  return grid.cents.every((row) => row.every((cell) => cell === null)) ? GRID.noPrices.nl : null;
}

export function saveGrid(
  services: Services,
  author: Author,
  { name, revision, grid }: SavedGrid,
): Promise<{ revision: string }> {
  const fault = faultOf(grid);
  if (fault) throw invalid('grid', fault);
  const item = gridItem(name);
  return withDraft(services, (draft, tx) => {
    if (revision === ABSENT && revisionOf(draft.items.get(item)) !== revisionOf(grid)) {
      if (!GRID_NAME.test(name)) throw invalid('name', SHAPE.gridName.nl);
      if (gridTitle(name) === name) throw invalid('name', texts.gridFileName);
      // As files they would be one on Windows and macOS.
      const plain = (other: string): string => gridTitle(other).toLowerCase();
      if (Object.keys(draft.catalogue.grids).map(plain).includes(plain(name))) throw invalid('name', texts.nameTaken);
    }
    return saveItem(tx, author, draft, { item, revision }, grid);
  });
}

export function replaceGrids(services: Services, author: Author, grids: SavedGrid[]): Promise<void> {
  if (grids.length === 0) throw invalid('grids', texts.nothingChosen);
  for (const [index, { name, grid }] of grids.entries()) {
    const fault = grids.findIndex((other) => other.name === name) < index ? texts.gridTwice : faultOf(grid);
    if (fault) throw invalid('grids', `${gridTitle(name)}: ${fault}`);
  }
  return withDraft(services, async (draft, tx) => {
    for (const { name, revision, grid } of grids) {
      // A new grid needs the checks of its name in `saveGrid`.
      if (revision === ABSENT) throw notFound();
      await saveItem(tx, author, draft, { item: gridItem(name), revision }, grid);
    }
  });
}

export async function readUploadedGrid({
  file,
  ...options
}: InputOf<typeof previewGrid>): Promise<OutputOf<typeof previewGrid>> {
  return readApart('grid', await bytesOf(file), options);
}
