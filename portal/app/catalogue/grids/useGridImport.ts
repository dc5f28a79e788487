import { useMemo, useState } from 'react';
import { type GridDetails, previewGrid } from '../../../../shared/api/catalogue/admin.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import type { Grid, SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { hasSizes, mapPrices, transpose } from '../../../../shared/pricing/grid.ts';
import { scaleCents, VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { type SheetReading, type SheetSource, useSheet } from '../../kit/sheets/useSheet.ts';
import { fittingUnit, inUnit } from './fit.ts';

interface Answers {
  unit: SizeUnit | null;
  vat: boolean | null;
  swapped: boolean;
}

interface GridImportOptions {
  /** The grid to replace. */
  existing?: GridDetails;
  /** The VAT basis of the product that a new grid is for. */
  productVat?: boolean;
  /** The VAT basis of a file that states none. */
  usualVat?: boolean | null;
  source?: SheetSource;
}

/** `unit` and `vat` are as answered, or else as the file shows; null while neither tells. */
export interface GridImport extends Answers {
  existing?: GridDetails;
  reading: SheetReading<OutputOf<typeof previewGrid>>;
  /** The unit follows from the sizes of the grid that is replaced. */
  fitted: boolean;
  /** The prices have been brought to the product's VAT basis. */
  converted: boolean;
  /** Null until the unit is known. It can be saved once `vat` is known too. */
  grid: Grid | null;
  answer(changes: Partial<Answers>): void;
}

const UNANSWERED: Answers = { unit: null, vat: null, swapped: false };

function onBasis(grid: Grid, from: boolean, to: boolean): Grid {
  const share = (included: boolean): number => 100 + (included ? VAT_PERCENT : 0);
  return {
    ...(from === to ? grid : mapPrices(grid, (cents) => scaleCents(cents, share(to), share(from)))),
    vat_included: to,
  };
}

/** From a supplier's file and the answers about it to the grid as it would be stored. */
export function useGridImport({ existing, productVat, usualVat = null, source }: GridImportOptions): GridImport {
  const [answers, setAnswers] = useState(UNANSWERED);
  const headings = (existing && !hasSizes(existing.grid.columns)) || undefined;
  const reading = useSheet(previewGrid, { unit: answers.unit ?? undefined, headings }, source);
  const { data } = reading;
  const [use] = existing?.uses ?? [];
  const told = answers.unit ?? data?.stated_unit;
  const unit: SizeUnit | null = told ?? (data && existing ? fittingUnit(data, existing.grid) : null);
  const vat: boolean | null = answers.vat ?? data?.stated_vat ?? usualVat;
  const basis = use?.vat_included ?? productVat ?? vat;
  // The reader makes widths the columns, and this product may look them up in the rows.
  const turned = answers.swapped !== !!(data?.labelled && use?.turned);
  const grid: Grid | null = useMemo(() => {
    if (!data || !unit) return null;
    const read = inUnit(turned ? transpose(data.grid) : data.grid, data.unit, unit);
    return vat === null || basis === null ? read : onBasis(read, vat, basis);
  }, [data, unit, turned, vat, basis]);

  function setSource(next: SheetSource | null): void {
    if (next?.file !== reading.source?.file) setAnswers(UNANSWERED);
    reading.setSource(next);
  }
  return {
    existing,
    reading: { ...reading, setSource },
    unit,
    vat,
    swapped: answers.swapped,
    fitted: !told && unit !== null,
    converted: vat !== null && basis !== vat,
    grid,
    answer: (changes) => setAnswers((before) => ({ ...before, ...changes })),
  };
}
