import type { Fields } from '../../api/values.ts';
import type { Table } from '../../engine/link/cells.ts';
import type { StepOption } from '../../engine/product.ts';
import type { Case, Charge, Grid, Part } from '../../pricing/catalogue.ts';
import { hasSizes } from '../../pricing/grid.ts';
import { formatEuro } from '../../pricing/money.ts';
import { listedPrice, soldPer } from '../../pricing/parts.ts';
import { writeAnswers } from '../cases/answers.ts';
import { priceInWords } from '../cases/texts.ts';
import type { Path } from '../fault.ts';
import { eurosInWords, formulaInWords } from '../formula-words.ts';
import {
  type ChangedAmount,
  cellOf,
  differing,
  flag,
  joined,
  latest,
  paired,
  type Reading,
  text,
} from './changed-amount.ts';
import { cellsBySize, type GridCell } from './grid-cells.ts';
import { ENTRIES, rowIdentities, rowsOf } from './pair.ts';
import { WORDS } from './texts.ts';

export function inOptions(
  before?: StepOption[],
  after?: StepOption[],
  path: Path = [],
  name?: string,
): ChangedAmount[] {
  return paired(before, after).flatMap(([two, at, was]) => {
    const { code, title = '' } = latest(two);
    const place = joined(name, title.includes(code) || name ? title : `${code} | ${title}`);
    // The properties of an option that comes or goes are no change of an amount.
    const headings = two[0] && two[1] ? Object.keys({ ...two[0].properties, ...two[1].properties }) : [];
    const price = text<StepOption>((one) => one.price, eurosInWords, two[1] && 'lapses');
    return [
      ...differing(() => place, [...path, at, 'price'], two, price),
      ...headings.flatMap((heading) =>
        differing(
          () => joined(place, heading),
          [...path, at, 'properties', heading],
          two,
          cellOf((one: StepOption) => one.properties?.[heading]),
        ).map((change) => ({ ...change, cell: [was, 'properties', heading] })),
      ),
    ];
  });
}

export function inGrid(before: Grid, after: Grid): ChangedAmount[] {
  const [was, now] = [cellsBySize(before), cellsBySize(after)];
  const said = (cell: GridCell): string | null =>
    cell === 'request' ? WORDS.onRequest : typeof cell === 'number' ? formatEuro(cell) : null;
  const cellsOf = (grid: Grid, wanted: (row: number, column: number | string) => boolean): ChangedAmount[] =>
    grid.rows.flatMap((row) =>
      grid.columns.flatMap((column): ChangedAmount | [] => {
        const [old, next] = [was(row, column), now(row, column)];
        if ((old ?? null) === (next ?? null) || !wanted(row, column)) return [];
        const place = hasSizes(grid.columns) ? `${column} × ${row} mm` : `${column}, ${row} mm`;
        return {
          path: [row, column],
          pairs: typeof old === 'number' && typeof next === 'number' ? [[old / 100, next / 100]] : [],
          words: () => ({ place, before: said(old), after: said(next) }),
        };
      }),
    );
  return [...cellsOf(after, () => true), ...cellsOf(before, (row, column) => now(row, column) === undefined)];
}

/** `keys` is how many columns its lookups take as keys. */
export function inTable(before: Table, after: Table, keys: number): ChangedAmount[] {
  const common = after.headings.filter((heading) => before.headings.includes(heading));
  const headings = [...new Set([...after.headings, ...before.headings])];
  return paired(rowsOf(before), rowsOf(after), rowIdentities(common)).flatMap(([two, at, was]) => {
    const name = (): string =>
      headings
        .slice(0, keys)
        .map((heading) => latest(two)[heading])
        .join(', ');
    return headings.flatMap((heading, column) =>
      column < keys && !(two[0] && two[1])
        ? []
        : differing(() => joined(name(), heading), [at, column], two, {
            ...cellOf((row: Fields) => row[heading] as string | undefined),
            ...(column < keys && { numbers: undefined }),
          }).map((change) => ({ ...change, cell: [was, column < keys ? keys : before.headings.indexOf(heading)] })),
    );
  });
}

export function inParts(before: Part[], after: Part[]): ChangedAmount[] {
  const per = (part: Part): string => (part.unit === 'MM' ? WORDS.metre : (soldPer(part) ?? ''));
  const said = (part: Part): string =>
    part.on_request ? WORDS.onRequest : [eurosInWords(listedPrice(part)), per(part)].filter(Boolean).join(' per ');
  return paired(before, after, ENTRIES.slice(0, 1)).flatMap(([two, at]) => {
    const place = `${latest(two).code} | ${latest(two).name}`;
    const both = !!(two[0] && two[1]);
    return [
      ...differing(() => place, [at], two, {
        key: (part) => [part.price, per(part), part.on_request],
        words: said,
        numbers: (part) => (part.on_request ? '' : listedPrice(part)),
        effect: two[0] && two[1] && per(two[0]) !== per(two[1]) ? 'terms' : undefined,
      }),
      ...(both
        ? differing(
            () => joined(place, WORDS.net),
            [at],
            two,
            flag(({ net }) => net, WORDS.nets),
          )
        : []),
    ];
  });
}

export function inCharges(before: Charge[] = [], after: Charge[] = []): ChangedAmount[] {
  const listed = (read: (charge: Charge) => string[] | string | undefined, none: string): Reading<Charge> => ({
    key: (charge) => read(charge) ?? '',
    words: (charge) => [read(charge) ?? []].flat().map(formulaInWords).join(', ') || none,
  });
  const terms: [string, Reading<Charge>][] = [
    [WORDS.condition, listed(({ when }) => when, WORDS.always)],
    [WORDS.products, listed(({ products }) => products, WORDS.everyLine)],
    [WORDS.per, listed(({ per }) => per, WORDS.order)],
    [WORDS.net, flag(({ net }) => net, WORDS.nets)],
    [WORDS.vat, flag((charge) => charge.prices_include_vat, WORDS.vats)],
    [WORDS.payer, flag((charge) => charge.dealer_only, WORDS.payers)],
  ];
  return paired(before, after).flatMap(([two, at]) => [
    ...differing(
      () => latest(two).label,
      [at],
      two,
      text(({ amount }) => amount, eurosInWords, 'lapses'),
    ),
    ...(two[0] && two[1] ? terms : []).flatMap(([name, reading]) =>
      differing(() => joined(latest(two).label, name), [at], two, reading),
    ),
  ]);
}

export function inCases(before: Case[] = [], after: Case[] = []): ChangedAmount[] {
  return paired(before, after).flatMap(([two, at]) =>
    differing(() => writeAnswers(latest(two).answers), [at], two, {
      key: ({ price }) => price,
      words: ({ price }) => priceInWords(price),
      numbers: ({ price }) => (typeof price === 'number' ? `${price / 100}` : ''),
    }),
  );
}
