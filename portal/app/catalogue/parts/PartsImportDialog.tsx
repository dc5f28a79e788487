import type { ReactElement } from 'react';
import { importParts, type PartsPreview } from '../../../../shared/api/catalogue/admin.ts';
import { MAX_PARTS_MEGABYTES } from '../../../../shared/api/sheets.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Card } from '../../kit/Card.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { SheetInput } from '../../kit/sheets/SheetInput.tsx';
import { useSheet } from '../../kit/sheets/useSheet.ts';
import { Table } from '../../kit/Table.tsx';
import { useForm } from '../../kit/useForm.ts';
import { putSheet, sheetForm } from '../put-sheet.ts';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { partColumns } from './columns.tsx';
import { texts } from './texts.ts';

function Preview({ preview }: { preview: PartsPreview }): ReactElement {
  const { rows, suspects, added, changed, removed } = preview;
  const flagged = new Set(rows.filter(({ suspect }) => suspect).map(({ part }) => part));
  const counts = Object.entries(texts.counts) as [keyof typeof texts.counts, string][];
  return (
    <>
      <Facts columns={4} facts={counts.map(([key, label]) => [label, formatNumber(preview[key])])} />
      {suspects > 0 && <Notice tone="warning">{texts.suspects(suspects)}</Notice>}
      {rows.length > 0 && (
        <Card flush>
          <Table
            label={texts.preview}
            rows={rows.map(({ part }) => part)}
            columns={partColumns}
            rowKey={({ code }) => code}
            flagged={(part) => flagged.has(part)}
          />
        </Card>
      )}
      {added + changed + removed > rows.length && <p className="muted small">{texts.firstRows(rows.length)}</p>}
    </>
  );
}

export function PartsImportDialog({ onClose }: { onClose(): void }): ReactElement {
  const form = useForm({
    initial: { vat: null as boolean | null, replace: false },
    validate: ({ vat }): Record<string, string | false> =>
      reading.source ? { vat: vat === null && common.vat.required } : { file: texts.noFile },
    async submit(): Promise<void> {
      if (await putSheet(reading)) onClose();
    },
  });
  const { vat, replace }: { vat: boolean | null; replace: boolean } = form.values;
  const reading = useSheet(importParts, vat === null ? null : { vat_included: vat, replace });
  const setSource: typeof reading.setSource = (source) => {
    form.reset(form.values);
    reading.setSource(source);
  };
  return (
    <FormDialog
      title={texts.import}
      size="large"
      {...sheetForm(form, reading)}
      submitLabel={texts.save}
      onClose={onClose}
    >
      {!reading.source && <p className="muted">{texts.columns}</p>}
      <SheetInput reading={{ ...reading, setSource }} maxMegabytes={MAX_PARTS_MEGABYTES} />
      {reading.source && (
        <div className="fields">
          <VatSelect error={form.errors.vat} value={vat} onValue={(to) => form.set({ vat: to })} />
          <Select
            label={texts.missing}
            value={replace ? 'drop' : 'keep'}
            onValue={(to) => form.set({ replace: to === 'drop' })}
          >
            <option value="keep">{texts.keep}</option>
            <option value="drop">{texts.drop}</option>
          </Select>
        </div>
      )}
      {reading.data && <Preview preview={reading.data} />}
    </FormDialog>
  );
}
