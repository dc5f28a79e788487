import type { ReactElement } from 'react';
import { type CasesPreview, importCases } from '../../../../shared/api/catalogue/cases.ts';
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
import { CaseDetails, caseColumns } from './CaseTable.tsx';
import { texts } from './texts.ts';

function Preview({ preview }: { preview: CasesPreview }): ReactElement {
  const { failed, rows } = preview;
  const counts = Object.entries(texts.counts) as [keyof typeof texts.counts, string][];
  return (
    <>
      <Facts columns={4} facts={counts.map(([key, label]) => [label, formatNumber(preview[key])])} />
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
      <SheetInput reading={{ ...reading, setSource }} />
      {reading.source && hasCases && (
        <div className="fields">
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
