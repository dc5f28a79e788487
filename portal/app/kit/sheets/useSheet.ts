import { useEffect, useState } from 'react';
import type { Endpoint, InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import { uploadApi } from '../upload.ts';

/** A file, and what the user has answered about it. */
export interface SheetSource {
  file: File;
  sheet?: string;
  decimal?: string;
}

export interface SheetReading<T> {
  source: SheetSource | null;
  setSource(source: SheetSource | null): void;
  /** Only for the current file and options. */
  data: T | undefined;
  error: unknown;
  /** The share that has been sent, while a call runs. */
  progress: number | null;
  retry(): void;
}

type Options<E extends Endpoint> = Omit<InputOf<E>, keyof SheetSource>;

/** Has the server read a file, and again when an answer or option changes. With null for options it waits. */
export function useSheet<E extends Endpoint>(
  endpoint: E,
  options: Options<E> | null,
): SheetReading<OutputOf<E>> & { send(more: Partial<Options<E>>): Promise<OutputOf<E>> } {
  const [source, setSource] = useState<SheetSource | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [answer, setAnswer] = useState<{ source?: SheetSource; json?: string; data?: OutputOf<E>; error?: unknown }>(
    {},
  );
  const json = JSON.stringify(options);

  useEffect(() => {
    if (!source || json === 'null') return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (outcome: object): void => {
      if (signal.aborted) return;
      setAnswer({ source, json, ...outcome });
      setProgress(null);
    };
    setProgress(0);
    uploadApi((share) => signal.aborted || setProgress(share))(
      endpoint,
      { ...source, ...JSON.parse(json) },
      { signal },
    ).then(
      (data) => settle({ data }),
      (error: unknown) => settle({ error }),
    );
    return () => {
      controller.abort();
      setProgress(null);
    };
  }, [endpoint, source, json]);

  const { data, error } = answer.source === source && answer.json === json ? answer : ({} as typeof answer);
  return {
    source,
    setSource,
    data,
    error,
    progress,
    retry: () => setSource(source && { ...source }),
    send(more) {
      setProgress(0);
      return uploadApi(setProgress)(endpoint, { ...source, ...options, ...more }).finally(() => setProgress(null));
    },
  };
}
