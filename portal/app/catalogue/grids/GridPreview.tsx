import { ArrowLeftRight } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { hasSizes, MILLIMETRES } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { GridTable } from './GridTable.tsx';
import { texts } from './texts.ts';
import type { GridImport } from './useGridImport.ts';

interface GridPreviewProps {
  of: GridImport;
  /** Saving has been tried, so an open question is an error. */
  insists: boolean;
  /** The field that says where the grid goes. */
  children?: ReactNode;
}

/** Asks what a file leaves open, and shows the grid that it would become. */
export function GridPreview({ of, insists, children }: GridPreviewProps): ReactElement {
  const { existing, reading, unit, vat, swapped, fitted, converted, grid, answer } = of;
  const { data } = reading;
  const asWritten = (mm = 0): string =>
    (mm / MILLIMETRES[data?.unit ?? 'mm']).toLocaleString('nl-NL', { useGrouping: false });
  const sizes = data && texts.sizesRun(asWritten(data.grid.rows[0]), asWritten(data.grid.rows.at(-1)));
  const asks = !!data || unit !== null;
  return (
    <>
      {(asks || children) && (
        <div className="catalogue-fields">
          {children}
          {asks && (
            <>
              <Select
                label={texts.unit}
                hint={data?.stated_unit ? texts.stated : fitted ? texts.fitted : sizes}
                error={insists && !unit ? texts.unitRequired : undefined}
                value={unit ?? ''}
                onValue={(to) => answer({ unit: to as SizeUnit })}
              >
                <option value="" disabled>
                  {common.choose}
                </option>
                <option value="mm">{texts.units.mm}</option>
                <option value="cm">{texts.units.cm}</option>
              </Select>
              <VatSelect
                hint={
                  typeof data?.stated_vat === 'boolean' && (data.stated_vat === vat ? texts.stated : texts.againstFile)
                }
                error={insists && vat === null ? common.vat.required : undefined}
                value={vat}
                onValue={(to) => answer({ vat: to })}
              />
            </>
          )}
        </div>
      )}
      {data?.notes.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {grid && converted && <Notice>{texts.converted(!vat)}</Notice>}
      {grid && hasSizes(grid.columns) && (
        <div className="row">
          <Button small icon={ArrowLeftRight} aria-pressed={swapped} onClick={() => answer({ swapped: !swapped })}>
            {texts.swap}
          </Button>
          <span className="muted small">{data?.labelled ? texts.labelled : texts.unlabelled}</span>
        </div>
      )}
      {grid && <GridTable grid={grid} live={existing?.live ?? null} axes={existing?.uses[0]} />}
    </>
  );
}
