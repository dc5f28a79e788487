import { NUMERIC } from '../engine/exact.ts';
import { optionsOf } from '../engine/product.ts';
import { type BookProduct, partIndex } from '../pricing/book.ts';
import type { Book, Grid, GridRule, Product } from '../pricing/catalogue.ts';
import { findGrid, hasSizes, headingIndex, isGridRule } from '../pricing/grid.ts';
import { optionLine, optionPrices } from '../pricing/link-prices.ts';
import { error, type Fault, warning, within } from './fault.ts';
import { STEP_IN_LABEL } from './materials.ts';
import { PRICE } from './texts.ts';

function checkPart(code: string | undefined, book: Book): Fault[] {
  return code === undefined || partIndex(book, code) >= 0 ? [] : [error(['part'], PRICE.unknownPart(code))];
}

/** Whether the price rules fit the steps, the grids, the parts and each other. The engine checks their expressions. */
export function checkPrices(product: BookProduct, book: Book): Fault[] {
  const labels = new Set(
    optionPrices(product).flatMap(({ step, options }) => [
      step.title,
      ...options.map((option) => optionLine(step, option)),
    ]),
  );
  if (product.price.length + labels.size === 0) return [error(['price'], PRICE.none)];
  return product.price.flatMap((rule, index) => {
    const unknown = 'of' in rule ? rule.of.filter((label) => !labels.has(label)) : [];
    labels.add(rule.label);
    return within(
      ['price', index],
      [
        ...(isGridRule(rule) ? checkGridRule(rule, product, findGrid(book.grids, rule.grid)) : []),
        ...('part' in rule ? checkPart(rule.part, book) : []),
        ...unknown.map((label) => error(['of'], PRICE.unknownLabel(label))),
      ],
    );
  });
}

/** Whether the parts and steps that materials name exist. */
export function checkMaterials({ materials = [], features }: Product, book: Book): Fault[] {
  return materials.flatMap(({ label, part, colour }, index) => {
    const step = (key: string, name?: string): Fault[] =>
      name === undefined || features.some(({ code }) => code.toLowerCase() === name.toLowerCase())
        ? []
        : [error([key], PRICE.unknownStep(name))];
    const named = [...label.matchAll(STEP_IN_LABEL)].flatMap(([, name]) => step('label', name));
    return within(['materials', index], [...named, ...checkPart(part, book), ...step('colour', colour)]);
  });
}

function checkGridRule(rule: GridRule, product: Product, grid: Grid | undefined): Fault[] {
  const { columns, column } = rule;
  const sizes = grid && hasSizes(grid.columns) ? grid.columns : undefined;
  const faults = checkAxis(product, rule.rows, 'rows', grid?.rows);
  if (columns !== undefined) faults.push(...checkAxis(product, columns, 'columns', sizes));
  if (columns?.toLowerCase() === rule.rows.toLowerCase()) faults.push(error(['columns'], PRICE.sameStep));

  if (grid?.vat_included === !product.prices_include_vat) {
    faults.push(warning(['grid'], PRICE.otherVat(grid.vat_included)));
  }

  if (!grid) faults.push(error(['grid'], PRICE.missingGrid(rule.grid)));
  else if (columns !== undefined && column !== undefined) faults.push(error(['column'], PRICE.oneColumnKey));
  else if (sizes && columns === undefined) faults.push(error(['columns'], PRICE.needsColumns));
  else if (!sizes && column === undefined) faults.push(error(['column'], PRICE.needsColumn(grid.columns)));
  else if (column !== undefined && headingIndex(grid, column) < 0) {
    faults.push(error(['column'], PRICE.noHeading(column, grid.columns)));
  }
  return faults;
}

function checkAxis(product: Product, code: string, key: string, sizes: number[] = []): Fault[] {
  const step = product.features.find((candidate) => candidate.code.toLowerCase() === code.toLowerCase());
  if (!step) return [error([key], PRICE.unknownStep(code))];
  const isSize = step.type === '1' ? !step.text : optionsOf(product, step).every((option) => NUMERIC.test(option.code));
  if (!isSize) return [error([key], PRICE.noSizeStep(code))];
  const [first, last] = [sizes[0], sizes.at(-1)];
  if (last && step.min && last < step.min) return [error([key], PRICE.belowMinimum(last, step.code, step.min))];
  if (first && step.max && first > step.max && sizes.length > 1) {
    return [warning([key], PRICE.aboveMaximum(first, step.code, step.max))];
  }
  return [];
}
