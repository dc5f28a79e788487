import { compareGrids, describeDifference, likelyTypos } from '../../../../shared/catalogue/compare-grids.ts';
import type { Grid } from '../../../../shared/pricing/catalogue.ts';
import { mapPrices, transpose } from '../../../../shared/pricing/grid.ts';
import { scaleCents, VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { usesOf } from '../grid-uses.ts';
import { canonical, nameIn } from '../items.ts';
import { fittingUnit, inUnit } from './fit.ts';
import { type Plan, type Planning, questionsOf } from './plan.ts';
import { BOOK_TEXTS as texts } from './texts.ts';

function onBasis(grid: Grid, from: boolean, to: boolean): Grid {
  const share = (included: boolean): number => 100 + (included ? VAT_PERCENT : 0);
  return { ...mapPrices(grid, (cents) => scaleCents(cents, share(to), share(from))), vat_included: to };
}

const pricesOf = ({ rows, columns, cents, requests = [] }: Grid): string | undefined =>
  canonical([rows, columns, cents, requests.map(String).sort()]);

/** A grid as its products read it: in their direction and on their VAT basis. */
export function planGrid({ found, draft, answers, item }: Planning): Plan {
  if (!found.grid || !found.unit) return {};
  const [current, live] = [draft.items, draft.live].map((items) => items.get(item) as Grid | undefined);
  const [use] = usesOf(draft.catalogue, nameIn(item));
  // The reader makes widths the columns, and this product may look them up in the rows.
  let grid = use?.turned ? transpose(found.grid) : found.grid;

  const open = found.questions.some(({ ask }) => ask === 'unit');
  const fitted = open && current ? fittingUnit({ grid, unit: found.unit }, current) : null;
  if (fitted) grid = inUnit(grid, found.unit, fitted);

  // Our own export says what the grid said, which is no word about its product.
  const vat = found.own && grid.vat_included === current?.vat_included ? undefined : grid.vat_included;
  const basis = use?.vat_included ?? answers.basis ?? vat;
  const converted = vat !== undefined && basis !== undefined && basis !== vat;
  if (converted) grid = onBasis(grid, vat, basis);
  const agrees = (current?.vat_included ?? grid.vat_included) === grid.vat_included;
  if (current && agrees && pricesOf(current) === pricesOf(grid)) grid = current;

  const before = live ?? current ?? null;
  const difference = current && compareGrids(current, grid);
  const suspects = grid === current ? 0 : likelyTypos(before, grid).length;
  return {
    changes: new Map([[item, grid]]),
    questions: questionsOf(found).filter(({ ask }) => !fitted || ask !== 'unit'),
    summary: difference ? describeDifference(difference) : [texts.sizes(grid.columns, grid.rows)],
    warnings: [
      suspects > 0 && texts.warn.suspects(suspects),
      converted && texts.warn.converted,
      !!difference?.removed && texts.warn.lapses,
    ].filter((text) => text !== false),
    notes: [...(converted ? [texts.note.converted(basis)] : []), ...(fitted ? [texts.note.fitted(fitted)] : [])],
    grid: { now: grid, before, use },
    settings: { unit: fitted ?? found.unit, vatIncluded: found.grid.vat_included, turned: found.turned },
  };
}
