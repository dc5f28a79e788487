import type { ReactElement } from 'react';
import { ABSENT, type GridDetails, saveDraftGrid } from '../../../../shared/api/catalogue/admin.ts';
import type { Grid } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { SheetInput } from '../../kit/sheets/SheetInput.tsx';
import { texts as sheetTexts } from '../../kit/sheets/texts.ts';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts as common } from '../texts.ts';
import { GridPreview } from './GridPreview.tsx';
import { texts } from './texts.ts';
import { useGridImport } from './useGridImport.ts';

interface GridImportProps {
  /** The grid to replace. */
  existing?: GridDetails & { name: string };
  /** The VAT basis of the product that a new grid is for. */
  vatIncluded?: boolean;
  onSaved(name: string, grid: Grid): void;
  onClose(): void;
}

export function GridImportDialog({ existing, vatIncluded, onSaved, onClose }: GridImportProps): ReactElement {
  const chosen = useGridImport({ existing, productVat: vatIncluded });
  const { reading, grid, unit, vat } = chosen;
  const { data, source } = reading;
  const form = useForm({
    initial: { name: null as string | null },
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
  const fileName = source && source.file.name !== sheetTexts.pasted ? source.file.name.replace(/\.\w+$/, '') : '';
  const name: string = existing?.name ?? form.values.name ?? fileName;
  const setSource: typeof reading.setSource = (next) => {
    form.reset(form.values);
    reading.setSource(next);
  };
  const answer: typeof chosen.answer = (changes) => {
    form.reset(form.values);
    chosen.answer(changes);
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
      <GridPreview of={{ ...chosen, answer }} insists={form.refusals > 0}>
        {!existing && (data || unit) && (
          <TextField label={texts.name} maxLength={90} {...form.field('name')} value={name} />
        )}
      </GridPreview>
    </FormDialog>
  );
}
