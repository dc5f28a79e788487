import { gridItem, listItem, PARTS_ITEM, tableItem } from '../../../../shared/api/catalogue/admin.ts';
import { findStep } from '../../../../shared/catalogue/expressions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { valueAt } from '../../../../shared/catalogue/rename.ts';
import type { Answers, StepOption } from '../../../../shared/engine/product.ts';
import type { Book, GridRule, Product } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { itemLink } from '../links.ts';
import { texts } from './texts.ts';

/** A cell that a price came from: its sheet, which can be opened, and the cell in words. */
export interface Origin {
  sheet?: { title: string; href: string };
  cell: string;
}

export interface Priced {
  product: Product;
  book: Book;
  answers: Answers;
}

function inGrid({ product, book, answers }: Priced, rule: GridRule, row: number, column: number): string {
  const grid = book.grids[rule.grid];
  const asked = [rule.columns, rule.rows].flatMap((code) =>
    code ? `${answers[findStep(product, code)?.code ?? ''] ?? 0}` : [],
  );
  const sizes = [...(rule.columns ? [grid?.columns[column]] : []), grid?.rows[row]];
  const cell = texts.cell(sizes.join(' × '), asked.join(' × '));
  return rule.columns ? cell : `${cell}, ${texts.column(`${grid?.columns[column]}`)}`;
}

/** `from` as a price line has it: the path of its rule or option, and then those of its cells. */
export function originsOf(priced: Priced, [own = [], ...cells]: Path[] = []): Origin[] {
  const { product, book } = priced;
  const origins = [...(own[0] === 'lists' ? [own] : []), ...cells].map((path): Origin => {
    const [area, key, ...rest] = path;
    const name = `${key}`;
    const [row = 0, column = 0, keys] = rest.map(Number);
    const sheet = (title: string, item: string): Origin['sheet'] => ({ title, href: itemLink(item, rest) });
    if (area === 'grids') {
      const cell = inGrid(priced, valueAt(product, own) as GridRule, row, column);
      return { sheet: sheet(texts.grid(gridTitle(name)), gridItem(name)), cell };
    }
    if (area === 'parts') {
      const part = book.parts?.[Number(key)];
      return { sheet: sheet(texts.part(`${part?.code}`), PARTS_ITEM), cell: `${part?.name}` };
    }
    if (area === 'tables') {
      const table = book.tables?.[name];
      const cell = `${table?.cells[row]?.slice(0, keys).join(', ')} › ${table?.headings[column]}`;
      return { sheet: sheet(texts.table(name), tableItem(name)), cell };
    }
    const heading = path.at(-2) === 'properties' ? path.at(-1) : path.at(-1) === 'price' ? texts.surcharge : 'groep';
    const place = path.slice(0, path.at(-2) === 'properties' ? -2 : -1);
    const option = area === 'lists' ? book.lists?.[name]?.options[row] : (valueAt(product, place) as StepOption);
    return {
      sheet: area === 'lists' ? sheet(texts.list(name), listItem(name)) : undefined,
      cell: `${option?.title} › ${heading}`,
    };
  });
  return [...new Map(origins.map((origin) => [origin.sheet?.title + origin.cell, origin])).values()];
}
