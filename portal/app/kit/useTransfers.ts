import { useEffect, useRef, useState } from 'react';
import { type Api, ApiError, newId } from '../../../shared/api/client.ts';
import { createQueue } from '../../../shared/stores/queue.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { onLeave } from '../core/router.ts';
import { type ChosenFile, forgetFile, keepFile, keptFiles } from './kept-files.ts';
import { texts } from './texts.ts';
import { toast } from './toast.tsx';
import { uploadApi } from './upload.ts';
import { useReconnect } from './useReconnect.ts';

export interface TransferOptions {
  multiple?: boolean;
  maxMegabytes?: number;
  /** Milliseconds before chosen files start, in which a wrong one can be taken back. */
  delay?: number;
  /** Names the record, such as `quote:12`. Its files then outlast the tab, and are sent when it is next opened. */
  keepFor?: string;
  /** Handles one file; they go one after another. Send it with the given `api` to show its progress. */
  onFile(file: File, api: Api): unknown;
  /** After the last of the chosen files. */
  onDone?(count: { arrived: number; failed: number }): void;
}

export interface Transfer extends ChosenFile {
  /** Null until its turn. */
  share: number | null;
  problem?: string;
  retriable?: boolean;
}

interface Transfers {
  transfers: Transfer[];
  take(files: File[]): void;
  retry(failed: ChosenFile[]): void;
  /** Gives up a file that waits or has failed. */
  withdraw(id: string): void;
}

/** Sending goes on after its page is left, so a page that is opened again must not send the same file too. */
const underWay = new Set<string>();

export function useTransfers(options: TransferOptions): Transfers {
  const { multiple, maxMegabytes, delay = 0, keepFor } = options;
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const [inTurn] = useState(createQueue);
  const drop = (id: string): void => setTransfers((all) => all.filter((transfer) => transfer.id !== id));
  const update = (id: string, changes: Partial<Transfer>): void =>
    setTransfers((all) => all.map((transfer) => (transfer.id === id ? { ...transfer, ...changes } : transfer)));
  const forget = (id: string): unknown => keepFor && forgetFile(id);
  const tooLarge = (file: File): boolean => !!maxMegabytes && file.size > maxMegabytes * 2 ** 20;

  async function send({ id, file }: ChosenFile): Promise<boolean> {
    if (tooLarge(file)) {
      update(id, { problem: texts.fileTooLarge(maxMegabytes ?? 0) });
      return false;
    }
    update(id, { share: 0 });
    try {
      await latest.current.onFile(
        file,
        uploadApi((share) => update(id, { share }), id),
      );
      await forget(id);
      drop(id);
      return true;
    } catch (error) {
      const refused = error instanceof ApiError && [413, 415, 422].includes(error.status);
      const reason = refused ? Object.values(error.errors)[0]?.[0] : undefined;
      if (refused) await forget(id);
      update(id, { problem: reason ?? messageOf(error), retriable: !refused });
      return false;
    }
  }

  function start(chosen: ChosenFile[]): void {
    const added = chosen.filter(({ id }) => !underWay.has(id)).map(({ id, file }) => ({ id, file, share: null }));
    if (added.length === 0) return;
    for (const { id } of added) {
      underWay.add(id);
      drop(id);
    }
    setTransfers((all) => [...all.filter(({ problem }) => multiple || !problem), ...added]);
    const pause = new Promise((resolve) => setTimeout(resolve, delay));
    void inTurn(async () => {
      await pause;
      const count = { arrived: 0, failed: 0 };
      for (const transfer of added) {
        if (underWay.has(transfer.id)) count[(await send(transfer)) ? 'arrived' : 'failed']++;
        underWay.delete(transfer.id);
      }
      if (count.arrived + count.failed > 0) latest.current.onDone?.(count);
    });
  }

  // A later file must not be handled with what the page knew before an earlier one arrived.
  const latest = useRef({ ...options, start });
  latest.current = { ...options, start };

  useEffect(() => {
    let open = true;
    if (keepFor) void keptFiles(keepFor).then((files) => open && latest.current.start(files));
    return () => {
      open = false;
    };
  }, [keepFor]);

  const waiting = transfers.filter(({ retriable }) => retriable);
  useReconnect(() => start(waiting));
  useEffect(() => {
    const left = keepFor ? texts.filesKept : texts.filesLeft;
    if (waiting.length > 0) return onLeave(async () => toast.error(left(waiting.map(({ file }) => file.name))));
  }, [waiting, keepFor]);

  return {
    transfers,
    retry: start,
    take(files): void {
      const chosen = files.slice(0, multiple ? undefined : 1).map((file) => ({ id: newId(), file }));
      for (const one of chosen) if (keepFor && !tooLarge(one.file)) void keepFile(keepFor, one);
      start(chosen);
    },
    withdraw(id): void {
      underWay.delete(id);
      forget(id);
      drop(id);
    },
  };
}
