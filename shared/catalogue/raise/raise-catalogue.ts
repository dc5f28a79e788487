import { same } from '../../api/values.ts';
import { sheetName } from '../../engine/link/cells.ts';
import type { StepOption } from '../../engine/product.ts';
import { withBook } from '../../pricing/book.ts';
import type { Catalogue, Charge, Product } from '../../pricing/catalogue.ts';
import { findGrid, gridRules, gridTitle, isGridRule } from '../../pricing/grid.ts';
import { mapExpressions } from '../expressions.ts';
import { mapOptions } from '../images.ts';
import { codeFor } from '../rename.ts';
import { type Raise, raiseCell, raiseGrid, raisePart } from './amounts.ts';
import { propertyColumn, tableColumn } from './columns.ts';
import {
  chargeOwner,
  chargeReaders,
  columnsRead,
  findMoney,
  formulaKey,
  productReader,
  valueOwner,
} from './find-money.ts';
import { raiseFormula } from './money.ts';

export interface Reach {
  slugs: string[];
  grids: string[];
  parts: boolean;
  /** How the products' amounts rise, with those in their lists, tables and charges. Without it only grids and parts do. */
  amounts?: Raise;
}

/** A sheet that the raised products shared with others. They get a raised copy, and the others keep it as it is. */
export interface Copy {
  kind: 'grid' | 'list' | 'table';
  from: string;
  to: string;
  /** The titles of the products and charges that keep it. */
  keptBy: string[];
}

export interface Raised {
  catalogue: Catalogue;
  copies: Copy[];
  /** Those that also count lines that are not raised. Splitting one would charge a mixed order twice. */
  sharedCharges: Charge[];
}

const TABLE_IN_EXPRESSION = /(?<=\blookup\s{0,9}\()[^(),]*/gi;

/** Raises these products and no others. The result shares what did not change with the catalogue that it is given. */
export function raiseCatalogue(catalogue: Catalogue, { slugs, grids, parts, amounts }: Reach, raise: Raise): Raised {
  const { products, charges = [], lists = {}, tables = {} } = catalogue;
  const ticked = new Set([...slugs, ...(parts ? ['part'] : [])]);
  const inside = products.filter(({ slug }) => ticked.has(slug));
  const outside = products.filter(({ slug }) => !ticked.has(slug));
  const counted = (charge: Charge): string[] => charge.products ?? products.map(({ slug }) => slug);
  const touched =
    amounts && inside.length > 0 ? charges.filter((one) => counted(one).some((slug) => ticked.has(slug))) : [];
  const own = touched.filter((charge) => counted(charge).every((slug) => ticked.has(slug)));

  const { formulas, columns } = findMoney(
    [
      ...(amounts ? inside : []).map((product) => productReader(product, catalogue)),
      ...own.flatMap((charge) => chargeReaders(charge, charges.indexOf(charge), catalogue)),
    ],
    catalogue,
  );
  const outsiders = [
    ...outside.map((product) => ({ title: product.title, readers: () => [productReader(product, catalogue)] })),
    ...charges.flatMap((charge, at) =>
      own.includes(charge) ? [] : { title: charge.label, readers: () => chargeReaders(charge, at, catalogue) },
    ),
  ].map(({ title, readers }) => ({ title, reads: columnsRead(columns.size > 0 ? readers() : [], catalogue) }));
  const readersOf = (ids: string[]): string[] =>
    outsiders.filter(({ reads }) => ids.some((id) => columns.has(id) && reads.has(id))).map(({ title }) => title);

  const copies: Copy[] = [];
  const copyOf = (kind: Copy['kind'], from?: string): string | undefined =>
    copies.find((copy) => copy.kind === kind && copy.from === from)?.to;
  function store<T>(kind: Copy['kind'], sheets: Record<string, T>, from: string, sheet: T, keptBy: string[]): void {
    if (same(sheet, sheets[from])) return;
    const taken = Object.keys(sheets).map(gridTitle);
    const stem = codeFor(`${gridTitle(from)} ${inside.length === 1 ? inside[0]?.slug : 'kopie'}`, taken, '-');
    const to = keptBy.length === 0 ? from : kind === 'grid' ? `${stem}.csv` : stem;
    if (to !== from) copies.push({ kind, from, to, keptBy: [...new Set(keptBy)] });
    sheets[to] = sheet;
  }

  const formula = (owner: string, source: string): string => {
    const money = formulas.get(formulaKey(owner, `${source}`));
    return money === undefined || !amounts ? source : raiseFormula(`${source}`, money, amounts);
  };
  const cell = <T extends string | number>(id: string, value: T): T =>
    amounts && columns.has(id) ? raiseCell(value, amounts) : value;
  const options = (list: string, written: StepOption[]): StepOption[] =>
    written.map(({ price, properties, ...option }) => {
      const cells = Object.entries(properties ?? {}).map(([name, one]) => [
        name,
        cell(propertyColumn(list, name), one),
      ]);
      return {
        ...option,
        ...(price !== undefined && { price: formula(list, price) }),
        ...(properties && { properties: Object.fromEntries(cells) }),
      };
    });
  const onCopies = <T extends object>(item: T): T =>
    mapExpressions(item, (source) =>
      source.replace(
        TABLE_IN_EXPRESSION,
        (name) => copyOf('table', sheetName(tables, name.replace(/['"]/g, '').trim())) ?? name,
      ),
    );

  const next = { grids: { ...catalogue.grids }, lists: { ...lists }, tables: { ...tables } };
  for (const name of new Set(grids)) {
    const grid = findGrid(catalogue.grids, name);
    const uses = (product: Product): boolean => gridRules(product).some((rule) => rule.grid === name);
    // A grid that is raised without any of its products is meant for all of them.
    const keptBy = inside.some(uses) ? outside.filter(uses).map(({ title }) => title) : [];
    if (grid) store('grid', next.grids, name, raiseGrid(grid, raise), keptBy);
  }
  for (const [name, table] of Object.entries(tables)) {
    const ids = table.headings.map((_, at) => tableColumn(name, at));
    if (!ids.some((id) => columns.has(id))) continue;
    const cells = table.cells.map((row) => row.map((value, at) => cell(ids[at] ?? '', value)));
    store('table', next.tables, name, { ...table, cells }, readersOf(ids));
  }
  for (const [name, list] of Object.entries(lists)) {
    const uses = (product: Product): boolean => Object.values(withBook(product, { lists }).shared ?? {}).includes(name);
    if (!inside.some(uses)) continue;
    const raised = onCopies({ ...list, options: options(`list ${name}`, list.options) });
    const bare = (all: StepOption[]): object[] => all.map(({ properties: _, ...option }) => option);
    const headings = new Set(list.options.flatMap(({ properties }) => Object.keys(properties ?? {})));
    const keptBy = same(bare(raised.options), bare(list.options))
      ? readersOf([...headings].map((heading) => propertyColumn(`list ${name}`, heading)))
      : outside.filter(uses).map(({ title }) => title);
    store('list', next.lists, name, raised, keptBy);
  }

  function raiseProduct(written: Product): Product {
    const { slug, values } = written;
    const { shared = {} } = withBook(written, { lists });
    const product = mapOptions(written, (list, path) => options(`${slug} ${path}`, list));
    const raised = onCopies({
      ...product,
      features: product.features.map((step) => {
        const copy = typeof step.options === 'string' && copyOf('list', shared[step.options]);
        return copy ? { ...step, options: copy } : step;
      }),
      price: product.price.map((rule) => {
        if (isGridRule(rule)) return { ...rule, grid: copyOf('grid', rule.grid) ?? rule.grid };
        return 'amount' in rule ? { ...rule, amount: formula(slug, rule.amount) } : rule;
      }),
      ...(values && {
        values: values.map((value) => ({ ...value, formula: formula(valueOwner(slug, value.code), value.formula) })),
      }),
    });
    return same(raised, written) ? written : raised;
  }

  return {
    catalogue: {
      ...catalogue,
      ...next,
      products: products.map((product) => (ticked.has(product.slug) ? raiseProduct(product) : product)),
      parts: parts ? catalogue.parts.map((part) => raisePart(part, raise)) : catalogue.parts,
      ...(own.length > 0 && {
        charges: charges.map((charge, at) =>
          own.includes(charge) ? onCopies({ ...charge, amount: formula(chargeOwner(at), charge.amount) }) : charge,
        ),
      }),
    },
    copies,
    sharedCharges: touched.filter((charge) => !own.includes(charge)),
  };
}
