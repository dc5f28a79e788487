import { ArrowDown, FileSpreadsheet, X } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import {
  type BookEntry,
  type BookPreview,
  MAX_BOOK_FILES,
  SHARED_ASKS,
} from '../../../../shared/api/catalogue/admin.ts';
import { MAX_SHEET_MEGABYTES } from '../../../../shared/api/sheets.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { FaultList, ImportFaults } from '../../kit/sheets/ImportFaults.tsx';
import { PasteField } from '../../kit/sheets/SheetInput.tsx';
import { Unread } from '../../kit/sheets/SheetQuestions.tsx';
import { texts as sheetTexts } from '../../kit/sheets/texts.ts';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { nameIn } from '../links.ts';
import { texts as common } from '../texts.ts';
import { AskField } from './AskField.tsx';
import { BookRow } from './BookRow.tsx';
import './book.css';
import { texts } from './texts.ts';
import { isOpen, useBook } from './useBook.ts';

interface BookDialogProps {
  /** The grid, list or table that the file is for; `grid:` alone is a new grid. */
  item?: string;
  /** The VAT basis of the product that new grids are for. */
  basis?: boolean;
  onSaved?(entries: BookEntry[]): unknown;
  onClose(): void;
}

const isKept = ({ state }: BookEntry): boolean => state !== 'skipped';

/** The grids that a book with new prices for others leaves as they are. */
function untouchedBy({ entries, existing }: BookPreview): string[] {
  const replaced = entries.flatMap((entry) => (entry.kind === 'grid' && isKept(entry) && entry.into) || []);
  return replaced.length > 1 ? existing.grid.filter((name) => !replaced.includes(name)).map(gridTitle) : [];
}

/** Workbooks as a supplier sends them, or our own export. All that they hold goes into the draft together, or nothing. */
export function BookDialog({ item, basis, onSaved, onClose }: BookDialogProps): ReactElement {
  const book = useBook({ item, basis });
  const { files, answers, preview, progress } = book;
  const entries = preview?.entries ?? [];
  const kept = entries.filter(isKept);
  const problem =
    (files.length === 0 && texts.noFiles) ||
    (files.length > MAX_BOOK_FILES && texts.tooMany(MAX_BOOK_FILES)) ||
    (progress !== null && texts.stillReading) ||
    ((!preview || book.error !== undefined || preview.faults.length > 0 || entries.some(isOpen)) && texts.notReady) ||
    (kept.length === 0 && texts.nothing);
  const form = useForm({
    initial: { files: null },
    validate: () => ({ files: problem }),
    async submit(): Promise<void> {
      const saved = (await book.save()).entries.filter(isKept);
      toast.success(texts.saved(kept.filter(({ state }) => state !== 'same').length));
      await onSaved?.(saved);
      onClose();
    },
  });
  if (form.errors.files && !problem) form.reset();
  const insists = !!form.errors.files;
  // A name is read as its field is left, which may be by the very click that saves.
  const [waits, setWaits] = useState(false);
  useEffect(() => {
    if (!waits || progress !== null) return;
    setWaits(false);
    void form.submit();
  });

  const openAt = (ask: string): string | undefined =>
    kept.flatMap(({ questions }) => questions).find((one) => one.ask === ask)?.text;
  const asked = SHARED_ASKS.filter((ask) => preview?.answers[ask] === undefined && openAt(ask));
  const asks = SHARED_ASKS.filter((ask) => answers[ask] !== undefined || asked.includes(ask));
  const list = useRef<HTMLUListElement>(null);
  const waiting = entries.flatMap((entry, at) => {
    const questions = entry.questions.filter(({ ask }) => !asked.some((one) => one === ask));
    return isOpen({ ...entry, questions }) ? at : [];
  });
  const sequels = kept.filter(({ questions }) => questions.some(({ ask }) => ask === 'continues'));
  const status = progress === 1 ? sheetTexts.reading : sheetTexts.sending;
  const untouched = preview ? untouchedBy(preview) : [];
  const name = item && gridTitle(nameIn(item));
  return (
    <FormDialog
      title={name ? texts.titleFor(name) : texts.title}
      size="large"
      // As the form's own message it is scrolled into view, however long the list.
      form={{
        ...form,
        submit: async () => (preview && progress !== null ? setWaits(true) : form.submit()),
        busy: form.busy || waits,
        atRisk: entries.length > 0,
        errors: {},
        message: form.message ?? ((insists && problem) || null),
      }}
      submitLabel={texts.save}
      working={form.busy ? common.storing : ''}
      onClose={onClose}
    >
      <FilePicker
        label={texts.files}
        hint={files.length === 0 && texts.filesHint}
        multiple
        maxMegabytes={MAX_SHEET_MEGABYTES}
        onFile={book.add}
      />
      {files.length === 0 ? (
        <PasteField onFile={book.add} />
      ) : (
        <div className="book-files row">
          {[...files.entries()].map(([at, file]) => (
            <span key={at} className="row">
              <Icon icon={FileSpreadsheet} size={16} />
              {file.name}
              <Button variant="ghost" small icon={X} label={texts.remove(file.name)} onClick={() => book.remove(at)} />
            </span>
          ))}
          <p className="muted small" role="status">
            {progress === null ? preview && texts.found(entries) : status}
          </p>
          {progress !== null && <progress aria-label={status} value={progress < 1 ? progress : undefined} />}
          {waiting.length > 0 && entries.length > 1 && (
            <Button small icon={ArrowDown} onClick={() => list.current?.children[waiting[0] ?? 0]?.scrollIntoView()}>
              {texts.waiting(waiting.length)}
            </Button>
          )}
        </div>
      )}
      {book.error !== undefined && <ImportFaults error={book.error} retry={book.retry} />}
      {!!preview?.faults.length && <FaultList faults={preview.faults.slice(0, 20)} count={preview.faults.length} />}
      {asks.length > 0 && entries.length > 0 && (
        <div className="book-asks catalogue-fields">
          {asks.map((ask) => (
            <AskField
              key={ask}
              ask={ask}
              hint={
                (/^(drop|overwrite|decimal)$/.test(ask) && asked.includes(ask) && openAt(ask)) ||
                (entries.length > 1 ? texts.asks[ask].hint : undefined)
              }
              error={insists && answers[ask] === undefined && texts.answer}
              value={answers[ask]}
              onAnswer={book.answer}
            />
          ))}
        </div>
      )}
      {sequels.length > 1 && (
        <div className="row">
          <span className="muted small">{texts.sequels(sequels.length)}</span>
          <Button
            small
            onClick={() => {
              for (const { id } of sequels) book.answer({ continues: true }, id);
            }}
          >
            {texts.join}
          </Button>
        </div>
      )}
      {preview && entries.length > 0 && (
        <ul ref={list} className="book-entries plain-list" aria-label={texts.entries} aria-busy={progress !== null}>
          {entries.map((entry) => (
            <BookRow
              key={entry.id}
              entry={entry}
              own={answers.found?.[entry.id] ?? {}}
              existing={preview.existing}
              asked={entries.length === 1 ? asks : asked}
              insists={insists}
              alone={entries.length === 1}
              onAnswer={(changes) => book.answer(changes, entry.id)}
            />
          ))}
        </ul>
      )}
      {Object.values(answers.found ?? {}).some(({ continues }) => continues) && (
        <div className="row">
          <Button
            small
            onClick={() => {
              for (const [id, own] of Object.entries(answers.found ?? {}))
                if (own.continues) book.answer({ continues: false }, id);
            }}
          >
            {texts.split}
          </Button>
        </div>
      )}
      {untouched.length > 0 && <p className="muted small">{texts.untouched(untouched)}</p>}
      <Unread lines={preview?.unread} />
    </FormDialog>
  );
}
