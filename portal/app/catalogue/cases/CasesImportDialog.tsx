import type { ReactElement } from 'react';
import { type CasesPreview, importCases } from '../../../../shared/api/catalogue/cases.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Card } from '../../kit/Card.tsx';
import { useSheet } from '../../kit/sheets/useSheet.ts';
import { Table } from '../../kit/Table.tsx';
import { useForm } from '../../kit/useForm.ts';
import { ListImportDialog, MissingSelect } from '../ListImportDialog.tsx';
import { putSheet } from '../put-sheet.ts';
import { CaseDetails, caseColumns } from './CaseTable.tsx';
import { texts } from './texts.ts';

function Preview({ preview }: { preview: CasesPreview }): ReactElement {
  const { failed, rows } = preview;
  return (
    <>
      <Notice tone={failed > 0 ? 'warning' : 'success'}>{failed > 0 ? texts.someFail(failed) : texts.allHold}</Notice>
      {failed > 0 && (
        <Card flush>
          <Table
            label={texts.differs}
            rows={rows}
            columns={caseColumns}
            rowKey={({ key }) => key}
            expand={(row) => <CaseDetails {...row} />}
          />
        </Card>
      )}
    </>
  );
}

export function CasesImportDialog({ hasCases, onClose }: { hasCases: boolean; onClose(): void }): ReactElement {
  const form = useForm({
    initial: { replace: false },
    validate: (): Record<string, string> => (reading.source ? {} : { file: texts.noFile }),
    async submit(): Promise<void> {
      if (await putSheet(reading)) onClose();
    },
  });
  const { replace }: { replace: boolean } = form.values;
  const reading = useSheet(importCases, { replace });
  return (
    <ListImportDialog
      form={form}
      reading={reading}
      texts={texts}
      fields={
        hasCases && <MissingSelect texts={texts} replace={replace} onReplace={(to) => form.set({ replace: to })} />
      }
      onClose={onClose}
    >
      {reading.data && <Preview preview={reading.data} />}
    </ListImportDialog>
  );
}
