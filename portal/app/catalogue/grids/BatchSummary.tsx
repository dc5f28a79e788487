import { type ReactElement, useMemo } from 'react';
import { compareGrids, describeDifference, likelyTypos } from '../../../../shared/catalogue/compare-grids.ts';
import { hasSizes } from '../../../../shared/pricing/grid.ts';
import { Badge, type Tone } from '../../../../widget/ui/Badge.tsx';
import { texts as sheetTexts } from '../../kit/sheets/texts.ts';
import { texts as gridTexts } from './texts.ts';
import type { GridImport } from './useGridImport.ts';

const texts = gridTexts.batch;

interface BatchSummaryProps {
  of: GridImport;
  failed: boolean;
  asks: boolean;
}

/** A file's preview in one line. Each warning of the preview has a badge, so that none stays folded away. */
export function BatchSummary({ of, failed, asks }: BatchSummaryProps): ReactElement {
  const { existing, reading, grid, vat, converted } = of;
  const found = useMemo(() => {
    if (!grid || !existing) return null;
    const { live } = existing;
    return {
      difference: live && compareGrids(live, grid),
      suspects: likelyTypos(live, grid).length,
      drafted: JSON.stringify(live) !== JSON.stringify(existing.grid),
    };
  }, [grid, existing]);

  const only = (tone: Tone, text: string): ReactElement => (
    <div className="row">
      <Badge tone={tone}>{text}</Badge>
    </div>
  );
  if (failed) return only('danger', texts.failed);
  if (asks) return only('accent', texts.asks);
  if (!found || !grid || !reading.data) return only('neutral', sheetTexts.reading);
  if (vat === null) return only('accent', texts.asksVat);

  const { difference, suspects, drafted } = found;
  const { labelled, stated_vat } = reading.data;
  const notes = [...reading.data.notes, ...reading.data.unread];
  const warnings = [
    !!difference?.removed && texts.lapses,
    hasSizes(grid.columns) && !labelled && texts.checkAxes,
    notes.length > 0 && texts.notes(notes.length),
    stated_vat === !vat && texts.otherVat,
    drafted && texts.overwrites,
  ].filter((text) => text !== false);
  return (
    <div className="row">
      {difference && <span className="small">{describeDifference(difference).join(', ') || texts.same}</span>}
      {converted && <Badge tone="info">{texts.converted}</Badge>}
      {suspects > 0 && <Badge tone="danger">{gridTexts.suspects(suspects)}</Badge>}
      {warnings.map((text) => (
        <Badge key={text} tone="warning">
          {text}
        </Badge>
      ))}
    </div>
  );
}
