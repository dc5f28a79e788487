import type { ReactElement } from 'react';
import { importParts, type PartsPreview } from '../../../../shared/api/catalogue/admin.ts';
import { MAX_PARTS_MEGABYTES } from '../../../../shared/api/sheets.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Card } from '../../kit/Card.tsx';
import { useSheet } from '../../kit/sheets/useSheet.ts';
import { Table } from '../../kit/Table.tsx';
import { useForm } from '../../kit/useForm.ts';
import { ListImportDialog, MissingSelect } from '../ListImportDialog.tsx';
import { putSheet } from '../put-sheet.ts';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { partColumns } from './columns.tsx';
import { texts } from './texts.ts';

function Preview({ preview }: { preview: PartsPreview }): ReactElement {
  const { rows, suspects, added, changed, removed } = preview;
  const flagged = new Set(rows.filter(({ suspect }) => suspect).map(({ part }) => part));
  return (
    <>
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
  return (
    <ListImportDialog
      form={form}
      reading={reading}
      texts={texts}
      maxMegabytes={MAX_PARTS_MEGABYTES}
      fields={
        <>
          <VatSelect error={form.errors.vat} value={vat} onValue={(to) => form.set({ vat: to })} />
          <MissingSelect texts={texts} replace={replace} onReplace={(to) => form.set({ replace: to })} />
        </>
      }
      onClose={onClose}
    >
      {reading.data && <Preview preview={reading.data} />}
    </ListImportDialog>
  );
}
