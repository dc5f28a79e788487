import { tableFault } from '../../../../shared/catalogue/cells/edit.ts';
import { listCells } from '../../../../shared/catalogue/cells/list.ts';
import { type Merged, mergeOptions, mergeRows } from '../../../../shared/catalogue/cells/merge-rows.ts';
import { LIST_COLUMNS } from '../../../../shared/catalogue/check-sheets.ts';
import { type SheetUse, sheetUses } from '../../../../shared/catalogue/uses.ts';
import { findName, type Table } from '../../../../shared/engine/link/cells.ts';
import type { OptionList } from '../../../../shared/pricing/catalogue.ts';
import { ASK } from '../../core/sheets/book/texts.ts';
import { SheetError, type SheetFault } from '../../core/sheets/sheet.ts';
import { mergeParts } from '../admin/merge-parts.ts';
import { addedCases } from '../cases/case-changes.ts';
import { readCases } from '../cases/case-sheet.ts';
import { type Item, nameIn } from '../items.ts';
import { type Plan, type Planning, questionsOf } from './plan.ts';
import { BOOK_TEXTS as texts } from './texts.ts';

const PREVIEW_ROWS = 12;
const firstRows = ({ headings, cells }: Table): Table => ({ headings, cells: cells.slice(0, PREVIEW_ROWS) });

function fresh({ item }: Planning, content: Item, given: Table): Plan {
  return {
    changes: new Map([[item, content]]),
    summary: [texts.rows(given.cells.length, given.headings)],
    rows: firstRows(given),
  };
}

/** What lists and tables have in common once they are merged. `keys` is how many columns name a row. */
function merged(
  { found, answers, item }: Planning,
  content: Item,
  [old, given]: [Table, Table],
  { added, changed, missing }: Omit<Merged, 'table' | 'from'>,
  keys: number,
  use?: SheetUse,
): Plan {
  const names = missing.map((row) => row.slice(0, keys).join(' '));
  const asks = names.length > 0 && answers.drop === undefined;
  const columns = given.headings.filter((heading) => findName(old.headings, heading) < 0);
  const priced = given.headings.some((heading) => /prijs(?!groep|klasse)|toeslag/i.test(heading));
  const other = priced && use?.products.find(({ prices_include_vat }) => prices_include_vat === !found.vatIncluded);
  const differs = other && found.vatIncluded !== undefined;
  return {
    changes: new Map([[item, content]]),
    questions: [...questionsOf(found), ...(asks ? [{ ask: 'drop' as const, text: texts.ask.drop(names) }] : [])],
    summary: [
      ...texts.counts({ added, changed, removed: answers.drop ? names.length : 0 }),
      ...(columns.length > 0 ? [texts.columns(columns)] : []),
    ],
    warnings: differs ? [texts.warn.otherVat] : [],
    notes: [
      ...(differs ? [texts.note.otherVat(other.title, other.prices_include_vat)] : []),
      ...(names.length > 0 ? [texts.ask.drop(names)] : []),
    ],
    rows: firstRows(given),
  };
}

/** By code. The columns that the file lacks stay, so a supplier's prices leave colours and pictures alone. */
export function planList(planning: Planning): Plan {
  const { found, draft, answers, item } = planning;
  if (!found.list || !found.cells) return {};
  const { headings: written, rows, columns, name: sheet } = found.cells;
  const own = Object.values(LIST_COLUMNS).filter((name) => findName(written.map(String), name) >= 0);
  const all = listCells(found.list.options, own);
  // Without a column of names the reader takes the codes, which must not replace names.
  const nameless = found.list.options.every(({ code, title }) => code === title) && !own.includes(LIST_COLUMNS.title);
  const without = (row: string[]): string[] => (nameless ? row.toSpliced(1, 1) : row);
  const given = { headings: without(all.headings), cells: all.cells.map(without) };

  const current = draft.items.get(item) as OptionList | undefined;
  const result = mergeOptions(current?.options ?? [], given, answers.drop);
  if (result.faults) {
    const columnOf = (at: number): number | undefined =>
      columns[findName(written.map(String), given.headings[at] ?? '')];
    return {
      faults: result.faults.map(({ row, column, cause }) => ({
        sheet,
        row: rows[row]?.number,
        column: columnOf(column),
        cause,
      })),
    };
  }
  if (!current) return fresh(planning, found.list, given);
  const use = sheetUses(draft.catalogue).lists.get(nameIn(item));
  return merged(planning, { options: result.value }, [listCells(current.options), given], result, 1, use);
}

/** By the columns that its lookups take as keys. One that nothing reads, or that has other keys now, is replaced. */
export function planTable(planning: Planning): Plan {
  const { found, draft, answers, item } = planning;
  const given = found.table;
  if (!given) return {};
  const current = draft.items.get(item) as Table | undefined;
  const use = sheetUses(draft.catalogue).tables.get(nameIn(item));
  const keys = current?.headings.slice(0, use?.keys) ?? [];
  const keyed = current && keys.length > 0 && keys.every((key) => findName(given.headings, key) >= 0);
  const result = keyed ? mergeRows(current, given, keys, answers.drop) : undefined;
  const cause = tableFault(result?.table ?? given);
  if (cause) return { faults: [{ sheet: found.cells?.name, cause }] };
  if (!current || !result) return fresh(planning, given, given);
  return merged(planning, result.table, [current, given], result, keys.length, use);
}

/** By code; those that the file lacks stay, since a book seldom has them all on one sheet. */
export function planParts({ found, draft, answers, item }: Planning): Plan {
  if (!found.rows) return {};
  const vatIncluded = found.vatIncluded;
  if (vatIncluded === undefined) return { questions: [{ ask: 'vatIncluded', text: ASK.vat.nl }] };
  const unread: SheetFault[] = [];
  const { next, outcome } = mergeParts([found.rows], draft.catalogue.parts, {
    vatIncluded,
    decimal: answers.decimal,
    unread,
  });
  return {
    changes: new Map([[item, next]]),
    summary: texts.counts(outcome),
    warnings: outcome.suspects > 0 ? [texts.warn.suspects(outcome.suspects)] : [],
    notes: unread.map(({ cause }) => cause.nl),
  };
}

/** They are added to the draft's own, and the review runs them. */
export function planCases({ found, draft, answers }: Planning): Plan {
  if (!found.rows) return {};
  const { cases, unread } = readCases([found.rows], draft.catalogue, { decimal: answers.decimal });
  return {
    changes: addedCases(draft, cases),
    summary: [texts.cases(cases.length)],
    notes: unread.map(({ cause }) => cause.nl),
  };
}

/** For the readers that throw. */
export function orFaults(plan: () => Plan): Plan {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    const unclear = error.faults.find(({ ask }) => ask === 'decimal');
    return { faults: error.faults, ...(unclear && { questions: [{ ask: 'decimal', text: unclear.cause.nl }] }) };
  }
}
