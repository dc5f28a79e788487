import type { ReactElement, ReactNode } from 'react';
import { formatNumber } from '../../../shared/text/numbers.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { Facts } from '../kit/Facts.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { SheetInput } from '../kit/sheets/SheetInput.tsx';
import type { FormState } from '../kit/useForm.ts';
import type { Counts, Reading } from './put-sheet.ts';
import { texts as common } from './texts.ts';

type Counted = Exclude<keyof Counts, 'revision'>;

interface ListImportProps<T> {
  form: FormState<T>;
  reading: Reading;
  texts: Record<'import' | 'save' | 'columns', string> & { counts: Record<Counted, string> };
  maxMegabytes?: number;
  /** What is asked about the sheet, once there is one. */
  fields: ReactNode;
  /** The preview, under its counts. */
  children: ReactNode;
  onClose(): void;
}

/** Reads a sheet into one of the draft's lists. Its button waits while the sheet is read. */
export function ListImportDialog<T>(props: ListImportProps<T>): ReactElement {
  const { form, reading, texts, maxMegabytes, fields, children, onClose } = props;
  const { source, data, progress } = reading;
  const counts = Object.entries(texts.counts) as [Counted, string][];
  const setSource: Reading['setSource'] = (next) => {
    form.reset(form.values);
    reading.setSource(next);
  };
  return (
    <FormDialog
      title={texts.import}
      size="large"
      form={{ ...form, busy: form.busy || progress !== null }}
      working={form.busy ? common.storing : ''}
      submitLabel={texts.save}
      onClose={onClose}
    >
      {!source && <p className="muted">{texts.columns}</p>}
      <SheetInput reading={{ ...reading, setSource }} maxMegabytes={maxMegabytes} />
      {source && fields && <div className="fields">{fields}</div>}
      {data && <Facts columns={4} facts={counts.map(([key, label]) => [label, formatNumber(data[key])])} />}
      {children}
    </FormDialog>
  );
}

interface MissingSelectProps {
  texts: Record<'missing' | 'keep' | 'drop', string>;
  replace: boolean;
  onReplace(replace: boolean): void;
}

/** What becomes of the rows that the sheet lacks. */
export function MissingSelect({ texts, replace, onReplace }: MissingSelectProps): ReactElement {
  return (
    <Select label={texts.missing} value={replace ? 'drop' : 'keep'} onValue={(to) => onReplace(to === 'drop')}>
      <option value="keep">{texts.keep}</option>
      <option value="drop">{texts.drop}</option>
    </Select>
  );
}
