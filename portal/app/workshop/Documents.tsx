import { FileSpreadsheet, Printer, Scissors, Tag } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getProductionSheets, type Selection } from '../../../shared/api/office/desk-orders.ts';
import { getCutList, getLabels } from '../../../shared/api/workshop/workshop.ts';
import { createDraft } from '../../../shared/stores/draft.ts';
import { LABEL_FORMATS, type LabelFormatName, PER_SHEET } from '../../../shared/workshop/labels.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select, TextField } from '../../../widget/ui/Field.tsx';
import { browserStorage } from '../core/storage.ts';
import { download } from '../kit/download.ts';
import { FormDialog } from '../kit/Form.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { labels, texts } from './texts.ts';

const usualPaper = createDraft<string>(() => browserStorage, 'lamel:1:label-format');

/** Sheets and labels come out in the same order. */
const selectionOf = (ids: number[]): Selection => ({ ids: ids.join(), sort_by: 'number', sort_order: 'asc' });

function LabelsDialog({ ids, onClose }: { ids: number[]; onClose(): void }): ReactElement {
  const usual = Object.keys(LABEL_FORMATS).find((name) => name === usualPaper.read());
  const form = useForm({
    initial: { format: usual ?? 'a4', from: '', to: '', skip: '0' },
    async submit({ format, from, to, skip }): Promise<void> {
      // The server reads the numbers, and says at the field what is wrong with one.
      const typed = { from, to, skip } as object;
      await download(getLabels, { ...typed, ...selectionOf(ids), format: format as LabelFormatName });
      usualPaper.write(format);
      onClose();
    },
  });
  return (
    <FormDialog title={labels.labels} form={form} submitLabel={texts.print} disposable onClose={onClose}>
      <Select label={texts.paper} hint={texts.actualSize} {...form.field('format')}>
        {Object.entries(LABEL_FORMATS).map(([key, { name }]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </Select>
      {form.values.format === 'a4' && (
        <Select label={texts.skip} {...form.field('skip')}>
          {[...Array(PER_SHEET).keys()].map((count) => (
            <option key={count}>{count}</option>
          ))}
        </Select>
      )}
      {ids.length === 1 && (
        <div className="fields">
          <TextField label={texts.from} optional inputMode="numeric" {...form.field('from')} />
          <TextField label={texts.to} optional inputMode="numeric" {...form.field('to')} />
        </div>
      )}
    </FormDialog>
  );
}

/** What can be printed for these orders. */
export function Documents({ ids }: { ids: number[] }): ReactElement {
  const [labelling, setLabelling] = useState(false);
  const selection = selectionOf(ids);
  const files = [
    { name: labels.cutList, icon: Scissors, ...useAction(() => download(getCutList, selection)) },
    {
      name: texts.cutSheet,
      icon: FileSpreadsheet,
      ...useAction(() => download(getCutList, { ...selection, format: 'xlsx' })),
    },
    { name: texts.sheets, icon: Printer, ...useAction(() => download(getProductionSheets, selection)) },
  ];
  const disabled = ids.length === 0;
  return (
    <>
      {files.map(({ name, icon, busy, run }) => (
        <Button key={name} icon={icon} busy={busy} disabled={disabled} onClick={() => run()}>
          {name}
        </Button>
      ))}
      <Button icon={Tag} disabled={disabled} onClick={() => setLabelling(true)}>
        {labels.labels}
      </Button>
      {labelling && <LabelsDialog ids={ids} onClose={() => setLabelling(false)} />}
    </>
  );
}
