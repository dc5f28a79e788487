import { FileSpreadsheet } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Progress } from '../../../../shared/api/progress.ts';
import { MAX_SHEET_MEGABYTES, type SheetPreview } from '../../../../shared/api/sheets.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextArea } from '../../../../widget/ui/Field.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { FilePicker } from '../FilePicker.tsx';
import { SheetQuestions } from './SheetQuestions.tsx';
import { texts } from './texts.ts';
import type { SheetReading } from './useSheet.ts';

interface SheetInputProps {
  reading: SheetReading<SheetPreview>;
  maxMegabytes?: number;
  /** How far the server is with storing its records. */
  stored?: Progress | null;
}

/** A table from the clipboard, as a file. */
export function PasteField({ onFile }: { onFile(file: File): void }): ReactElement {
  const [text, setText] = useState('');
  const readText = (table: string): void => onFile(new File([table], texts.pasted));
  return (
    <>
      <TextArea
        label={texts.paste}
        hint={texts.pasteHint}
        className="sheet-paste"
        rows={5}
        value={text}
        onValue={setText}
        onPaste={({ clipboardData }) => {
          const table = clipboardData.getData('text/plain');
          if (text.trim() || !table.trim().includes('\n')) return;
          setText(table);
          readText(table);
        }}
      />
      {text.trim() && (
        <div className="row">
          <Button onClick={() => readText(text)}>{texts.read}</Button>
        </div>
      )}
    </>
  );
}

/** Takes a file or a pasted table, shows the progress, asks what is ambiguous and lists what is wrong. */
export function SheetInput({ reading, maxMegabytes = MAX_SHEET_MEGABYTES, stored }: SheetInputProps): ReactElement {
  const { source, setSource, progress } = reading;

  if (!source) {
    return (
      <>
        <FilePicker
          label={texts.file}
          hint={texts.fileHint(maxMegabytes)}
          maxMegabytes={maxMegabytes}
          onFile={(file) => setSource({ file })}
        />
        <PasteField onFile={(file) => setSource({ file })} />
      </>
    );
  }

  const step = progress === 1 ? texts.reading : texts.sending;
  const status = stored ? texts.storing(stored) : step;
  const sent = progress !== null && progress < 1 ? progress : undefined;
  return (
    <>
      <div className="sheet-file row">
        <Icon icon={FileSpreadsheet} />
        <strong>{source.file.name}</strong>
        <span className="muted small" role="status">
          {progress !== null && status}
        </span>
        {progress !== null && <progress aria-label={status} value={stored ? stored.done / stored.total : sent} />}
        <Button small onClick={() => setSource(null)}>
          {texts.other}
        </Button>
      </div>
      <SheetQuestions reading={reading} />
    </>
  );
}
