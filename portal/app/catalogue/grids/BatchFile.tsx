import { ChevronDown, ChevronUp, X } from 'lucide';
import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { getDraftGrid, type SavedGrid } from '../../../../shared/api/catalogue/admin.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { refusalOf } from '../../kit/sheets/ImportFaults.tsx';
import { SheetQuestions } from '../../kit/sheets/SheetQuestions.tsx';
import type { SheetSource } from '../../kit/sheets/useSheet.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { texts as common } from '../texts.ts';
import { BatchSummary } from './BatchSummary.tsx';
import { GridPreview } from './GridPreview.tsx';
import { texts as gridTexts } from './texts.ts';
import { useGridImport } from './useGridImport.ts';

const texts = gridTexts.batch;

export interface Entry {
  id: string;
  source: SheetSource;
  /** Of the grid that it replaces. */
  name: string | null;
}

export interface Outcome {
  /** Null while it is being read, or has a fault or an open question. */
  ready: SavedGrid | null;
  /** The file states no VAT basis. */
  lacksVat: boolean;
  /** Nor has one been given for it. */
  needsVat: boolean;
}

interface BatchFileProps {
  entry: Entry;
  names: string[];
  /** Another file is for the same grid. */
  twice: boolean;
  usualVat: boolean | null;
  insists: boolean;
  /** Counts the saves that a colleague's change was ahead of. */
  conflicts: number;
  onOutcome(id: string, outcome: Outcome): void;
  onName(name: string): void;
  onSplit(sheets: string[]): void;
  onRemove(): void;
}

/** One file among several: a line that sums it up, and its preview, which opens by itself for a question or a fault. */
export function BatchFile(props: BatchFileProps): ReactElement {
  const { entry, names, twice, usualVat, insists, conflicts, onOutcome, onName, onSplit, onRemove } = props;
  const { id, source, name } = entry;
  const current = useQuery(getDraftGrid, name === null ? null : { name });
  const { reload } = current;
  useEffect(() => {
    if (conflicts > 0) reload();
  }, [conflicts, reload]);
  // A query keeps its last answer, which may be about another grid.
  const existing = current.loading || current.error ? undefined : current.data;
  const chosen = useGridImport({ existing, usualVat, source });
  const { reading, grid, unit, vat } = chosen;

  const revision = vat === null || twice ? undefined : existing?.revision;
  const lacksVat = reading.data?.stated_vat === null;
  const needsVat = lacksVat && vat === null;
  useLayoutEffect(() => {
    onOutcome(id, { ready: name && revision && grid ? { name, revision, grid } : null, lacksVat, needsVat });
  }, [onOutcome, id, name, revision, grid, lacksVat, needsVat]);

  const refusal = refusalOf(reading.error);
  const failed = !current.loading && (!!current.error || (!!reading.error && !refusal?.ask));
  const asks = !name || twice || (!current.loading && (!!refusal?.ask || (!!reading.data && !unit)));
  const [open, setOpen] = useState(false);
  if ((asks || failed) && !open) setOpen(true);

  const title = [source.file.name, source.sheet].filter(Boolean).join(' › ');
  const { sheets } = refusal ?? {};
  const nameError = name ? twice && texts.twice : insists && texts.targetRequired;
  return (
    <li className="stack" aria-label={title}>
      <div className="grid-batch-head">
        <p>
          <strong>{title}</strong> {name && <span className="muted">{texts.replaces(gridTitle(name))}</span>}
        </p>
        <Button
          variant="ghost"
          small
          icon={open ? ChevronUp : ChevronDown}
          label={texts.show(title)}
          aria-expanded={open}
          disabled={asks || failed}
          onClick={() => setOpen(!open)}
        />
        <Button variant="ghost" small icon={X} label={texts.remove(title)} onClick={onRemove} />
        <BatchSummary of={chosen} failed={failed} asks={asks} />
      </div>
      {open && (
        <>
          {sheets && (
            <div className="row">
              <Button onClick={() => onSplit(sheets)}>{texts.split(sheets.length)}</Button>
              <span className="muted small">{texts.splitHint}</span>
            </div>
          )}
          <SheetQuestions reading={reading} />
          {!!current.error && <Failure error={current.error} retry={reload} />}
          <GridPreview of={chosen} insists={insists}>
            {!sheets && (
              <Select label={texts.target} error={nameError || undefined} value={name ?? ''} onValue={onName}>
                <option value="" disabled>
                  {common.choose}
                </option>
                {names.map((one) => (
                  <option key={one} value={one}>
                    {gridTitle(one)}
                  </option>
                ))}
              </Select>
            )}
          </GridPreview>
        </>
      )}
    </li>
  );
}
