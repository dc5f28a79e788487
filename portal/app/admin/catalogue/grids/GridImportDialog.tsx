import { ArrowLeftRight } from 'lucide';
import { type ReactElement, useMemo } from 'react';
import { ABSENT, type GridDetails, previewGrid, saveDraftGrid } from '../../../../../shared/api/catalogue.ts';
import type { Grid, SizeUnit } from '../../../../../shared/pricing/catalogue.ts';
import { gridTitle, hasSizes, mapPrices, transpose } from '../../../../../shared/pricing/grid.ts';
import { scaleCents, VAT_PERCENT } from '../../../../../shared/pricing/money.ts';
import { Button } from '../../../../../widget/ui/Button.tsx';
import { Select, TextField } from '../../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../../widget/ui/Notice.tsx';
import { FormDialog } from '../../../kit/Form.tsx';
import { toast } from '../../../kit/toast.tsx';
import { useForm } from '../../../kit/useForm.ts';
import { api } from '../../../shell/api.ts';
import { SheetInput } from '../../sheets/SheetInput.tsx';
import { texts as sheetTexts } from '../../sheets/texts.ts';
import { useSheet } from '../../sheets/useSheet.ts';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { GridTable } from './GridTable.tsx';
import { texts } from './texts.ts';

interface GridImportProps {
  /** The grid to replace. */
  existing?: GridDetails & { name: string };
  /** The VAT basis of the product that a new grid is for. */
  vatIncluded?: boolean;
  onSaved(name: string, grid: Grid): void;
  onClose(): void;
}

const UNANSWERED = {
  name: null as string | null,
  unit: null as SizeUnit | null,
  vat: null as boolean | null,
  swapped: false,
};

function onBasis(grid: Grid, from: boolean, to: boolean): Grid {
  const share = (included: boolean): number => 100 + (included ? VAT_PERCENT : 0);
  return {
    ...(from === to ? grid : mapPrices(grid, (cents) => scaleCents(cents, share(to), share(from)))),
    vat_included: to,
  };
}

export function GridImportDialog({ existing, vatIncluded, onSaved, onClose }: GridImportProps): ReactElement {
  const form = useForm({
    initial: UNANSWERED,
    validate: (): Record<string, string | false> =>
      data
        ? {
            name: !name.trim() && common.required,
            unit: !unit && texts.unitRequired,
            vat: vat === null && common.vat.required,
          }
        : { file: !source && texts.noFile },
    async submit(): Promise<void> {
      if (!grid) return;
      const file = existing?.name ?? `${gridTitle(name.trim())}.csv`;
      await api(saveDraftGrid, { name: file, revision: existing?.revision ?? ABSENT, grid });
      toast.success(common.inDraft);
      onSaved(file, grid);
      onClose();
    },
  });
  const { values } = form;
  const headings = existing && !hasSizes(existing.grid.columns);
  const reading = useSheet(previewGrid, { unit: values.unit ?? undefined, headings });
  const { data, source } = reading;
  const [use] = existing?.uses ?? [];
  const fileName = source && source.file.name !== sheetTexts.pasted ? source.file.name.replace(/\.\w+$/, '') : '';
  const name: string = existing?.name ?? values.name ?? fileName;
  const unit: SizeUnit | null = values.unit ?? data?.stated_unit ?? null;
  const vat: boolean | null = values.vat ?? data?.stated_vat ?? null;
  const basis = use?.vat_included ?? vatIncluded ?? vat;
  // The reader makes widths the columns, and this product may look them up in the rows.
  const turned = values.swapped !== !!(data?.labelled && use?.turned);
  const grid: Grid | null = useMemo(() => {
    if (!data || !unit) return null;
    const read = turned ? transpose(data.grid) : data.grid;
    return vat === null || basis === null ? read : onBasis(read, vat, basis);
  }, [data, unit, turned, vat, basis]);

  const asWritten = (mm = 0): string =>
    (data?.unit === 'cm' ? mm / 10 : mm).toLocaleString('nl-NL', { useGrouping: false });
  const vatHint = typeof data?.stated_vat === 'boolean' && (data.stated_vat === vat ? texts.stated : texts.againstFile);
  const setSource: typeof reading.setSource = (next) => {
    if (next?.file !== source?.file) form.reset({ ...UNANSWERED, name: values.name });
    reading.setSource(next);
  };
  return (
    <FormDialog
      title={existing ? texts.replaceNamed(gridTitle(existing.name)) : texts.add}
      size="large"
      form={form}
      submitLabel={texts.save}
      onClose={onClose}
    >
      <SheetInput reading={{ ...reading, setSource }} />
      {(data || values.unit) && (
        <div className="catalogue-fields">
          {!existing && <TextField label={texts.name} maxLength={90} {...form.field('name')} value={name} />}
          <Select
            label={texts.unit}
            hint={
              data &&
              (data.stated_unit
                ? texts.stated
                : texts.sizesRun(asWritten(data.grid.rows[0]), asWritten(data.grid.rows.at(-1))))
            }
            error={form.errors.unit}
            value={unit ?? ''}
            onValue={(to) => form.set({ unit: to as SizeUnit })}
          >
            <option value="" disabled>
              {common.choose}
            </option>
            <option value="mm">{texts.units.mm}</option>
            <option value="cm">{texts.units.cm}</option>
          </Select>
          <VatSelect hint={vatHint} error={form.errors.vat} value={vat} onValue={(to) => form.set({ vat: to })} />
        </div>
      )}
      {data?.notes.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {grid && vat !== null && basis !== vat && <Notice>{texts.converted(!vat)}</Notice>}
      {grid && hasSizes(grid.columns) && (
        <div className="row">
          <Button
            small
            icon={ArrowLeftRight}
            aria-pressed={values.swapped}
            onClick={() => form.set({ swapped: !values.swapped })}
          >
            {texts.swap}
          </Button>
          <span className="muted small">{data?.labelled ? texts.labelled : texts.unlabelled}</span>
        </div>
      )}
      {grid && <GridTable grid={grid} live={existing?.live ?? null} axes={use} />}
    </FormDialog>
  );
}
