import { type ReactElement, useState } from 'react';
import type { SheetPreview } from '../../../../shared/api/sheets.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { ImportFaults, refusalOf } from './ImportFaults.tsx';
import { texts } from './texts.ts';
import type { SheetReading } from './useSheet.ts';

/** Asks what is ambiguous about a file, and lists what is wrong with it or was not read. */
export function SheetQuestions({ reading }: { reading: SheetReading<SheetPreview> }): ReactElement | null {
  const { source, setSource, data, error, retry } = reading;
  const [sheets, setSheets] = useState<string[]>([]);
  const refusal = refusalOf(error);
  if (refusal?.sheets && refusal.sheets !== sheets) setSheets(refusal.sheets);
  if (!source) return null;

  const question = (key: 'sheet' | 'decimal', answers: string[][]): ReactElement | false =>
    (refusal?.ask === key || !!source[key]) &&
    answers.length > 0 && (
      <Select label={texts[key]} value={source[key] ?? ''} onValue={(value) => setSource({ ...source, [key]: value })}>
        <option value="" disabled>
          {texts.choose}
        </option>
        {answers.map(([value, title = value]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </Select>
    );
  return (
    <>
      {question(
        'sheet',
        sheets.map((name) => [name]),
      )}
      {question('decimal', [
        [',', texts.comma],
        ['.', texts.point],
      ])}
      {error !== undefined && refusal?.ask !== 'sheet' && <ImportFaults error={error} retry={retry} />}
      <Unread lines={data?.unread} />
    </>
  );
}

export function Unread({ lines = [] }: { lines?: string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{texts.unread}</strong>
      <ul className="sheet-faults plain-list">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}
