import { valueAt, withValue } from '../../../../shared/catalogue/rename.ts';
import { amountReader } from '../../../../shared/pricing/amount-cells.ts';
import { formatDecimal, scaleDecimal } from '../../../../shared/pricing/amount-input.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { type TableColumn, tableOn } from '../../core/sheets/table.ts';
import type { OutputCell } from '../../core/sheets/write.ts';
import type { Item } from '../items.ts';
import type { Plan, Planning } from './plan.ts';
import { type Surcharge, surchargesOf } from './surcharges.ts';
import { BOOK_TEXTS as texts } from './texts.ts';

// The surcharges as a sheet of our workbook. A row's mark says which one it is and what it was, so that only the rows
// that someone changed come back, however they were sorted and whatever else changed in Lamel meanwhile.

const words = texts.surcharges;
const COLUMNS = {
  owner: { names: ['Product'] },
  label: { names: ['Toeslag'] },
  when: { names: ['Geldt als'] },
  per: { names: ['Berekend'] },
  vat: { names: ['BTW'] },
  euros: { names: ['Bedrag'], required: true },
  percent: { names: ['Percentage'], required: true },
  mark: { names: ['Kenmerk'], required: true },
} satisfies Record<string, TableColumn>;
const MARK = /^k([\da-f]{12})([e%])(-?\d*\.?\d+)$/;
const PREVIEW_ROWS = 200;

export function surchargeRows(catalogue: Catalogue): OutputCell[][] {
  const rows = surchargesOf(catalogue).map(({ id, owner, label, when, per, vatIncluded, amount, percent }) => [
    ...[owner, label, when, per],
    // Apart, so that a column of euros can be multiplied as a whole.
    ...(percent ? ['', '', Number(amount)] : [words.vat(vatIncluded), Number(amount), '']),
    `k${id}${percent ? '%' : 'e'}${amount}`,
  ]);
  return [Object.values(COLUMNS).map(({ names }) => names[0]), ...rows];
}

/** To the cent, as a spreadsheet's sum seldom is; an amount that had fractions of a cent keeps them. */
function rounded(decimal: string, was: string): string {
  const size = scaleDecimal(decimal.replace('-', ''), 1, 1, /\.\d\d0*[1-9]/.test(was) ? 6 : 2);
  return decimal.startsWith('-') && Number(size) > 0 ? `-${size}` : size;
}

export function planSurcharges({ found, draft, answers }: Planning): Plan {
  if (!found.rows) return {};
  const all = surchargesOf(draft.catalogue);
  const byId = new Map(all.map((one) => [one.id, one]));
  const table = tableOn(found.rows, COLUMNS);
  const read = amountReader(
    table.rows.flatMap(({ cells }) => [cells.euros, cells.percent]),
    { decimal: answers.decimal },
  );
  const seen = new Map<string, number>();
  const wanted = new Map<Surcharge, string>();
  const overtaken: string[] = [];
  for (const row of table.rows) {
    const [, id, kind, was = ''] = MARK.exec(`${row.cells.mark}`) ?? [];
    const earlier = seen.get(`${id}`);
    if (!id || earlier) {
      table.fault(row, 'mark', earlier ? words.twice(earlier) : words.unknown);
      continue;
    }
    seen.set(id, row.number);
    const column = kind === '%' ? 'percent' : 'euros';
    const cell = row.cells[column];
    const typed =
      cell === ''
        ? { cause: words.empty, ask: undefined }
        : read(kind === '%' && typeof cell === 'string' ? cell.replace(/ ?%$/, '') : cell);
    if (typeof typed !== 'string') table.fault(row, column, typed.cause, typed.ask);
    if (typeof typed !== 'string' || Number(typed) === Number(was)) continue;
    const [now, amount] = [byId.get(id), rounded(typed, was)];
    if (!now) table.fault(row, column, words.gone);
    if (!now || Number(now.amount) === Number(amount)) continue;
    const clashes = Number(now.amount) !== Number(was);
    if (clashes) overtaken.push(`${now.owner} › ${now.label}`);
    if (!clashes || answers.overwrite !== false) wanted.set(now, amount);
  }
  table.finish();

  const changed = all.flatMap((one) => (wanted.has(one) ? { ...one, to: `${wanted.get(one)}` } : []));
  const changes = new Map<string, Item | undefined>();
  for (const { item, path, write, to } of changed.toReversed()) {
    const content = changes.get(item) ?? draft.items.get(item);
    changes.set(item, withValue(content, path, write(valueAt(content, path), to)));
  }
  const said = (amount: string, percent?: boolean): string =>
    percent ? `${amount.replace('.', ',')}%` : `€ ${formatDecimal(amount)}`;
  const cells = changed
    .slice(0, PREVIEW_ROWS)
    .map(({ owner, label, amount, to, percent }) => [owner, label, said(amount, percent), said(to, percent)]);
  const asks = overtaken.length > 0 && answers.overwrite === undefined;
  return {
    changes,
    questions: asks ? [{ ask: 'overwrite', text: words.overtaken(overtaken) }] : [],
    summary: texts.counts({ changed: changed.length }),
    notes: table.unread.map(({ cause }) => cause.nl),
    ...(cells.length > 0 && { rows: { headings: words.preview, cells } }),
  };
}
