import { useEffect, useState } from 'react';
import {
  type BookEntry,
  type BookPreview,
  type EntryAnswers,
  type ImportAnswers,
  importBook,
} from '../../../../shared/api/catalogue/admin.ts';
import { ApiError } from '../../../../shared/api/client.ts';
import { uploadApi } from '../../kit/upload.ts';

/** Files that are dropped together arrive one by one. */
const PAUSE_MS = 60;

export interface BookImport {
  files: File[];
  answers: ImportAnswers;
  /** With the answers that it was read by. It stays while a newer one loads, so that nothing jumps. */
  preview?: BookPreview & { answers: ImportAnswers };
  /** The share that has been sent, while the preview is out of date. */
  progress: number | null;
  error: unknown;
  add(file: File): void;
  remove(index: number): void;
  /** For the whole book, or for the entry with this id. */
  answer(changes: EntryAnswers, id?: string): void;
  retry(): void;
  save(): Promise<BookPreview>;
}

export const isOpen = ({ state, questions, faults }: BookEntry): boolean =>
  state !== 'skipped' && questions.length + faults.length > 0;

/** An entry's id starts with its file's place, which moves up when an earlier file goes. */
function withoutFile(found: ImportAnswers['found'] = {}, index: number): ImportAnswers['found'] {
  const entries = Object.entries(found).flatMap(([id, own]) => {
    const file = Number.parseInt(id, 10);
    return file === index + 1 ? [] : [[file > index ? id.replace(/^\d+/, `${file - 1}`) : id, own]];
  });
  return Object.fromEntries(entries);
}

/** Has the server read workbooks, and again after each answer. */
export function useBook(start: ImportAnswers): BookImport {
  const [input, setInput] = useState({ files: [] as File[], answers: start });
  const [read, setRead] = useState<{ input?: typeof input; preview?: BookImport['preview']; error?: unknown }>({});
  const [sent, setSent] = useState(0);
  useEffect(() => {
    if (input.files.length === 0) return;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      uploadApi(setSent)(importBook, input, { signal }).then(
        (preview) => signal.aborted || setRead({ input, preview: { ...preview, answers: input.answers } }),
        (error: unknown) => signal.aborted || setRead(({ preview }) => ({ input, preview, error })),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [input]);

  const { files, answers } = input;
  const settled = read.input === input || files.length === 0;
  const retry = (): void => setInput((now) => ({ ...now }));
  return {
    files,
    answers,
    preview: read.preview,
    progress: settled ? null : sent,
    error: settled ? read.error : undefined,
    add: (file) => setInput((now) => ({ ...now, files: [...now.files, file] })),
    remove(index): void {
      setRead({});
      setInput({ files: files.toSpliced(index, 1), answers: { ...answers, found: withoutFile(answers.found, index) } });
    },
    answer: (changes, id) =>
      setInput(({ files, answers: now }) => ({
        files,
        answers: id
          ? { ...now, found: { ...now.found, [id]: { ...now.found?.[id], ...changes } } }
          : { ...now, ...changes },
      })),
    retry,
    save: () =>
      uploadApi(setSent)(importBook, { ...input, revision: read.preview?.revision }).catch((error: unknown) => {
        // The files stay; only what they would replace is fetched anew.
        if (error instanceof ApiError && error.status === 409) retry();
        throw error;
      }),
  };
}
