import { Settings2 } from 'lucide';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { editedOptions } from '../../../../shared/catalogue/cells/edit.ts';
import { type CellFault, type ListKey, listCells } from '../../../../shared/catalogue/cells/list.ts';
import { listHeadings, mergeOptions } from '../../../../shared/catalogue/cells/merge-rows.ts';
import { LIST_COLUMNS } from '../../../../shared/catalogue/check-sheets.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { amountInWords } from '../../../../shared/catalogue/forms/amount.ts';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { valueAt } from '../../../../shared/catalogue/rename.ts';
import { findName, numberIn, type Table } from '../../../../shared/engine/link/cells.ts';
import type { StepOption } from '../../../../shared/engine/product.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { faultsUnder, useEditing, useTerms } from '../forms/editing.ts';
import { ImageAt } from '../forms/fields.tsx';
import { OptionRules } from '../forms/OptionRules.tsx';
import { texts as formTexts } from '../forms/texts.ts';
import { type Pasted, SheetEditor } from './SheetEditor.tsx';
import { texts } from './texts.ts';

const OWN: string[] = Object.values(LIST_COLUMNS);
const ALWAYS: string[] = [LIST_COLUMNS.code, LIST_COLUMNS.title, LIST_COLUMNS.price];
const titleOf = (heading: string): string => (OWN.includes(heading) && texts.listColumns[heading]) || heading;

interface OptionsSheetProps {
  label: string;
  /** Of the options, in the document that is being edited. */
  path: Path;
  /** Their conditions may name the steps above this one. */
  before?: number;
  /** From the options: the cell to go to. */
  goTo?: Path;
  onOptions(options: StepOption[]): void;
  onUndo(): void;
}

/** Options as a sheet, with a row each. A column that Lamel does not know holds a property. */
export function OptionsSheet({ label, path, before, goTo = [], onOptions, onUndo }: OptionsSheetProps): ReactElement {
  const { document, written, faults } = useEditing();
  const terms = useTerms();
  const stored = valueAt(document, path) as StepOption[] | undefined;
  const options = useMemo(() => stored ?? [], [stored]);
  // A column stays in view when it is emptied, though nothing stores it then.
  const [more, setMore] = useState(ALWAYS);
  const table = useMemo(() => listCells(options, more), [options, more]);
  const titles = useMemo(() => table.headings.map(titleOf), [table]);
  const [detailed, setDetailed] = useState<number>();

  const columnOf = ([key = 'code', name]: Path): number =>
    Math.max(0, table.headings.indexOf(key === 'properties' ? `${name}` : LIST_COLUMNS[key as ListKey]));
  const marks = new Map(
    faultsUnder(faults, path).map(({ path: at, severity, cause }) => [
      `${at[path.length]} ${columnOf(at.slice(path.length + 1))}`,
      { severity, message: cause.nl },
    ]),
  );

  function take({ headings: typed, cells }: Table): CellFault[] | undefined {
    const headings = typed.map((heading) => OWN[findName(OWN, heading)] ?? heading);
    const edited = editedOptions(options, { headings, cells });
    if (edited.faults) return edited.faults;
    setMore(headings);
    onOptions(edited.value);
  }
  function takeRows([first = [], ...cells]: string[][]): Pasted | null {
    const headings = listHeadings(first);
    const merged = headings && mergeOptions(options, { headings, cells });
    if (merged && !merged.faults) onOptions(merged.value);
    return merged;
  }
  function show(cell: string, column: number): ReactNode {
    const heading = table.headings[column];
    if (heading === LIST_COLUMNS.price)
      return amountInWords(written, terms, numberIn(cell) === undefined ? cell : cell.replace(',', '.'));
    if (heading === LIST_COLUMNS.filter || heading === LIST_COLUMNS.filter_not) return inWords(written, cell);
    return (
      heading === LIST_COLUMNS.hex && (
        <>
          <i style={{ backgroundColor: cell }} /> {cell}
        </>
      )
    );
  }

  const [row, ...cell] = goTo;
  const option = options[detailed ?? -1];
  const close = (): void => setDetailed(undefined);
  return (
    <>
      <SheetEditor
        label={label}
        table={table}
        titles={titles}
        marks={marks}
        show={show}
        columns={{
          isFixed: (column) => ALWAYS.includes(table.headings[column] ?? ''),
          known: OWN.filter((heading) => !table.headings.includes(heading)).map((heading) => [
            heading,
            titleOf(heading),
          ]),
        }}
        goTo={typeof row === 'number' ? { row, column: columnOf(cell) } : undefined}
        tools={(active) => (
          <Button small icon={Settings2} disabled={active === undefined} onClick={() => setDetailed(active)}>
            {texts.details}
          </Button>
        )}
        onTable={take}
        onRows={takeRows}
        onUndo={onUndo}
      />
      {option && detailed !== undefined && (
        <Dialog
          title={option.title}
          onClose={close}
          footer={
            <Button variant="primary" onClick={close}>
              {texts.done}
            </Button>
          }
        >
          <div className="stack">
            <OptionRules option={option} path={[...path, detailed]} before={before} />
            <ImageAt path={[...path, detailed, 'image']} label={formTexts.image} optional />
          </div>
        </Dialog>
      )}
    </>
  );
}
