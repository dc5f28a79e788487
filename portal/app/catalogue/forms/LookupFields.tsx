import { Minus, Plus, Table2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { tableItem } from '../../../../shared/api/catalogue/admin.ts';
import {
  proposeLookup,
  readLookup,
  type TableCell,
  tableFor,
  tableNamed,
  unquoted,
  writeLookup,
} from '../../../../shared/catalogue/forms/lookups.ts';
import { BLANK, findTerm, isNumber, type Term } from '../../../../shared/catalogue/forms/terms.ts';
import { BOUND, findName, type Table } from '../../../../shared/engine/link/cells.ts';
import { quote } from '../../../../shared/engine/link/print.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { NewSheetDialog } from '../sheets/NewSheetDialog.tsx';
import { TableDialog } from '../sheets/TableDialog.tsx';
import { useEditing } from './editing.ts';
import { type Choice, Choose, termChoices } from './fields.tsx';
import { texts } from './texts.ts';

const words = texts.lookup;
const MAX_FIXED = 50;

interface LookupProps {
  terms: Term[];
  value: string;
  onValue(source: string): void;
  /** Heads the column of a table that is made here. */
  heading?: string;
}

/** A cell of a table: which table, what picks the row in each of its first columns, and which column is read. */
export function LookupFields({ terms, value, onValue, heading = words.heading }: LookupProps): ReactElement | null {
  const { written, reloadBook } = useEditing();
  const [dialog, setDialog] = useState<'new' | 'edit' | null>(null);
  const cell = readLookup(written, terms, value);
  if (!cell) return null;
  const table = tableNamed(written, cell.table);
  const { keys } = cell;
  const change = (changes: Partial<TableCell>): void => onValue(writeLookup({ ...cell, ...changes }));
  const choose = (name: string, chosen?: Table): void =>
    chosen && change(proposeLookup(terms, name, chosen, keys.at(-1)));
  const shown = (source: string): string => (source === BLANK ? '' : source);

  function keyChoices(at: number): Choice[] {
    const codes = new Set(
      table?.cells.flatMap(({ [at]: code = '' }) => (BOUND.test(code) || /^\*?$/.test(code) ? [] : code)),
    );
    const own = keys[at] ?? BLANK;
    return [
      ...termChoices(terms),
      ...[...codes].slice(0, MAX_FIXED).map((code): Choice => [quote(code), code, words.always]),
      ...(own !== BLANK && !findTerm(terms, own) ? [[own, unquoted(own) ?? own, words.always] as Choice] : []),
    ];
  }
  const headings = table?.headings.slice(keys.length) ?? [];
  const named = headings[findName(headings, unquoted(cell.column) ?? (isNumber(cell.column) ? cell.column : ''))];
  const columns: Choice[] = [
    ...headings.map((name): Choice => [quote(name), name]),
    ...terms.flatMap(({ source, title, values }): Choice[] =>
      source === cell.column || values?.some(([code]) => findName(headings, `${code}`) >= 0)
        ? [[source, words.columnOf(title)]]
        : [],
    ),
  ];
  const count = (by: number): ReactElement => (
    <Button
      variant="ghost"
      small
      icon={by > 0 ? Plus : Minus}
      onClick={() => change({ keys: by > 0 ? [...keys, BLANK] : keys.slice(0, -1) })}
    >
      {by > 0 ? words.moreKeys : words.fewerKeys}
    </Button>
  );

  return (
    <div className="editor-lookup">
      <div className="editor-pick">
        <Choose
          label={words.table}
          choices={Object.keys(written.tables ?? {}).map((name) => [name, name])}
          value={shown(cell.table)}
          onValue={(name) => choose(name, written.tables?.[name])}
        />
        {table && <Button icon={Table2} label={words.edit(cell.table)} onClick={() => setDialog('edit')} />}
        <Button icon={Plus} label={words.create} onClick={() => setDialog('new')} />
      </div>
      <div className="catalogue-fields">
        {[...keys.entries()].map(([at, key]) => (
          <Choose
            key={at}
            label={table ? words.key(table.headings[at] || words.first) : words.lookUp}
            choices={keyChoices(at)}
            value={shown(key)}
            onValue={(to) => change({ keys: keys.with(at, to) })}
          />
        ))}
        {table && (
          <Choose
            label={words.column}
            choices={columns}
            value={named ? quote(named) : shown(cell.column)}
            onValue={(column) => change({ column })}
          />
        )}
      </div>
      {(headings.length > 1 || keys.length > 1) && (
        <div className="row">
          {headings.length > 1 && count(1)}
          {keys.length > 1 && count(-1)}
        </div>
      )}
      {dialog === 'new' && (
        <NewSheetDialog
          content={tableFor(findTerm(terms, keys.at(-1) ?? BLANK), heading)}
          onMade={async (name) => {
            await reloadBook();
            change({ table: name, column: quote(heading), keys: keys.slice(-1) });
            setDialog('edit');
          }}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'edit' && (
        <TableDialog
          item={tableItem(cell.table)}
          onClose={() => {
            setDialog(null);
            void reloadBook();
          }}
        />
      )}
    </div>
  );
}
